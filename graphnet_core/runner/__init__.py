"""The manager: plans a run and hands its jobs to workers. Never imports torch."""
