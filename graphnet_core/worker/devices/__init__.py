"""The hardware: choosing it, describing it, and fixing how it computes."""
