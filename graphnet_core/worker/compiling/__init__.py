"""Handing a workload to a backend.

routes.py   the entry point: a sample's graph, or a user's module in the form that the backend takes
whole.py    a module as one graph
pieces.py   a module that is not one graph, with each piece compiled and the rest left to eager
binding.py  one of Dynamo's graphs as the compile hook takes it, for those two
"""
