from sympy import Symbol

batch = Symbol("batch")

dynamic_dim_constraint_symbols = [batch]

dynamic_dim_constraint_symbol2example_value = {batch: 1}

dynamic_dim_constraint_relations = []

dynamic_dim_constraint_input_shapes = [
    ([batch, 3, 224, 224], "L_x_"),
]
