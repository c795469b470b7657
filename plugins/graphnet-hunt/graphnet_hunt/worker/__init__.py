"""The side of a hunt that runs in a backend's worker, where it can import only torch and GraphNet's public API.

lane.py       the entry point: it takes one unit after another
opinfo.py     calls of torch's operators, from its own database; operators.py and pairs.py make cases of them
graphs.py     cases from a model's or a sample's graph
case.py       a small program with its inputs; layouts.py and values.py vary those, and triggers.py names the result
batches.py    compiling many cases at once, and splitting a batch that fails
judge.py      whether a result is wrong; undefined.py has what torch does not promise
shrink.py     making a failing case small, with parts.py; script.py writes it
record.py     entering it in the journal
"""
