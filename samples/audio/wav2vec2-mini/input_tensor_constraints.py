from sympy import Symbol

batch = Symbol("batch")
length = Symbol("length")

dynamic_dim_constraint_symbols = [batch, length]

dynamic_dim_constraint_symbol2example_value = {batch: 1, length: 16000}

dynamic_dim_constraint_relations = []

dynamic_dim_constraint_input_shapes = [
    ([batch, length], "L_waveform_"),
]
