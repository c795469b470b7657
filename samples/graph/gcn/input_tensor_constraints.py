from sympy import Symbol

length = Symbol("length")

dynamic_dim_constraint_symbols = [length]

dynamic_dim_constraint_symbol2example_value = {length: 2708}

dynamic_dim_constraint_relations = []

dynamic_dim_constraint_input_shapes = [
    ([length, 1433], "L_x_"),
    ([2, 10556], "L_edge_index_"),
]
