"""Making a workload at other sizes, in another dtype, or for changing shapes."""
