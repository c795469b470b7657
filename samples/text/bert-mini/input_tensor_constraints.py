from sympy import Symbol

batch = Symbol("batch")
length = Symbol("length")

dynamic_dim_constraint_symbols = [batch, length]

dynamic_dim_constraint_symbol2example_value = {batch: 1, length: 128}

dynamic_dim_constraint_relations = []

dynamic_dim_constraint_input_shapes = [
    ([batch, length], "L_input_ids_"),
    ([batch, length], "L_attention_mask_"),
]
