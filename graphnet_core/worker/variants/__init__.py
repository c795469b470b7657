"""Making a workload at other sizes, in another dtype, or for changing shapes.

jobs.py         the entry point: one model for all of a worker's jobs
of_module.py    the reference of a user's module, which needs none of the rewrites below
prepare.py      the steps for one job of a graph: its sizes, then its dtype, then its gradients
resize.py       inputs of another size, and the proof that the model is the same
flexible.py     rewrites a graph to ask its tensors for their sizes, with the rules in:
  literals.py   which numbers in a call are sizes
  reshape.py    the same for a view's target
  size.py       a number that follows the inputs' sizes
dtype.py        rewrites a graph to another dtype
editable.py     source to FX and back, for both rewrites
"""
