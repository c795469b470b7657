"""`graphnet export`: handing over the fastest right compiler as a folder that runs without GraphNet."""
