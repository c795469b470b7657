import torch
from torch import device


class GraphModule(torch.nn.Module):
    def forward(
        self,
        L_input_ids_: torch.Tensor,
        L_self_modules_words_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_positions_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_0_modules_body_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_0_modules_body_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_0_modules_body_modules_1_modules_qkv_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_0_modules_body_modules_1_modules_qkv_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_0_modules_body_modules_1_modules_out_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_0_modules_body_modules_1_modules_out_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_1_modules_body_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_1_modules_body_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_1_modules_body_modules_1_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_1_modules_body_modules_1_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_1_modules_body_modules_1_modules_2_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_1_modules_body_modules_1_modules_2_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_2_modules_body_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_2_modules_body_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_2_modules_body_modules_1_modules_qkv_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_2_modules_body_modules_1_modules_qkv_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_2_modules_body_modules_1_modules_out_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_2_modules_body_modules_1_modules_out_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_3_modules_body_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_3_modules_body_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_3_modules_body_modules_1_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_3_modules_body_modules_1_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_3_modules_body_modules_1_modules_2_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_3_modules_body_modules_1_modules_2_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_4_modules_body_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_4_modules_body_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_4_modules_body_modules_1_modules_qkv_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_4_modules_body_modules_1_modules_qkv_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_4_modules_body_modules_1_modules_out_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_4_modules_body_modules_1_modules_out_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_5_modules_body_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_5_modules_body_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_5_modules_body_modules_1_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_5_modules_body_modules_1_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_5_modules_body_modules_1_modules_2_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_5_modules_body_modules_1_modules_2_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_6_modules_body_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_6_modules_body_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_6_modules_body_modules_1_modules_qkv_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_6_modules_body_modules_1_modules_qkv_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_6_modules_body_modules_1_modules_out_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_6_modules_body_modules_1_modules_out_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_7_modules_body_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_7_modules_body_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_7_modules_body_modules_1_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_7_modules_body_modules_1_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_7_modules_body_modules_1_modules_2_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_7_modules_body_modules_1_modules_2_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_8_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_8_parameters_bias_: torch.nn.parameter.Parameter,
    ):
        l_input_ids_ = L_input_ids_
        l_self_modules_words_parameters_weight_ = L_self_modules_words_parameters_weight_
        l_self_modules_positions_parameters_weight_ = L_self_modules_positions_parameters_weight_
        l_self_modules_net_modules_0_modules_body_modules_0_parameters_weight_ = L_self_modules_net_modules_0_modules_body_modules_0_parameters_weight_
        l_self_modules_net_modules_0_modules_body_modules_0_parameters_bias_ = L_self_modules_net_modules_0_modules_body_modules_0_parameters_bias_
        l_self_modules_net_modules_0_modules_body_modules_1_modules_qkv_parameters_weight_ = L_self_modules_net_modules_0_modules_body_modules_1_modules_qkv_parameters_weight_
        l_self_modules_net_modules_0_modules_body_modules_1_modules_qkv_parameters_bias_ = L_self_modules_net_modules_0_modules_body_modules_1_modules_qkv_parameters_bias_
        l_self_modules_net_modules_0_modules_body_modules_1_modules_out_parameters_weight_ = L_self_modules_net_modules_0_modules_body_modules_1_modules_out_parameters_weight_
        l_self_modules_net_modules_0_modules_body_modules_1_modules_out_parameters_bias_ = L_self_modules_net_modules_0_modules_body_modules_1_modules_out_parameters_bias_
        l_self_modules_net_modules_1_modules_body_modules_0_parameters_weight_ = L_self_modules_net_modules_1_modules_body_modules_0_parameters_weight_
        l_self_modules_net_modules_1_modules_body_modules_0_parameters_bias_ = L_self_modules_net_modules_1_modules_body_modules_0_parameters_bias_
        l_self_modules_net_modules_1_modules_body_modules_1_modules_0_parameters_weight_ = L_self_modules_net_modules_1_modules_body_modules_1_modules_0_parameters_weight_
        l_self_modules_net_modules_1_modules_body_modules_1_modules_0_parameters_bias_ = L_self_modules_net_modules_1_modules_body_modules_1_modules_0_parameters_bias_
        l_self_modules_net_modules_1_modules_body_modules_1_modules_2_parameters_weight_ = L_self_modules_net_modules_1_modules_body_modules_1_modules_2_parameters_weight_
        l_self_modules_net_modules_1_modules_body_modules_1_modules_2_parameters_bias_ = L_self_modules_net_modules_1_modules_body_modules_1_modules_2_parameters_bias_
        l_self_modules_net_modules_2_modules_body_modules_0_parameters_weight_ = L_self_modules_net_modules_2_modules_body_modules_0_parameters_weight_
        l_self_modules_net_modules_2_modules_body_modules_0_parameters_bias_ = L_self_modules_net_modules_2_modules_body_modules_0_parameters_bias_
        l_self_modules_net_modules_2_modules_body_modules_1_modules_qkv_parameters_weight_ = L_self_modules_net_modules_2_modules_body_modules_1_modules_qkv_parameters_weight_
        l_self_modules_net_modules_2_modules_body_modules_1_modules_qkv_parameters_bias_ = L_self_modules_net_modules_2_modules_body_modules_1_modules_qkv_parameters_bias_
        l_self_modules_net_modules_2_modules_body_modules_1_modules_out_parameters_weight_ = L_self_modules_net_modules_2_modules_body_modules_1_modules_out_parameters_weight_
        l_self_modules_net_modules_2_modules_body_modules_1_modules_out_parameters_bias_ = L_self_modules_net_modules_2_modules_body_modules_1_modules_out_parameters_bias_
        l_self_modules_net_modules_3_modules_body_modules_0_parameters_weight_ = L_self_modules_net_modules_3_modules_body_modules_0_parameters_weight_
        l_self_modules_net_modules_3_modules_body_modules_0_parameters_bias_ = L_self_modules_net_modules_3_modules_body_modules_0_parameters_bias_
        l_self_modules_net_modules_3_modules_body_modules_1_modules_0_parameters_weight_ = L_self_modules_net_modules_3_modules_body_modules_1_modules_0_parameters_weight_
        l_self_modules_net_modules_3_modules_body_modules_1_modules_0_parameters_bias_ = L_self_modules_net_modules_3_modules_body_modules_1_modules_0_parameters_bias_
        l_self_modules_net_modules_3_modules_body_modules_1_modules_2_parameters_weight_ = L_self_modules_net_modules_3_modules_body_modules_1_modules_2_parameters_weight_
        l_self_modules_net_modules_3_modules_body_modules_1_modules_2_parameters_bias_ = L_self_modules_net_modules_3_modules_body_modules_1_modules_2_parameters_bias_
        l_self_modules_net_modules_4_modules_body_modules_0_parameters_weight_ = L_self_modules_net_modules_4_modules_body_modules_0_parameters_weight_
        l_self_modules_net_modules_4_modules_body_modules_0_parameters_bias_ = L_self_modules_net_modules_4_modules_body_modules_0_parameters_bias_
        l_self_modules_net_modules_4_modules_body_modules_1_modules_qkv_parameters_weight_ = L_self_modules_net_modules_4_modules_body_modules_1_modules_qkv_parameters_weight_
        l_self_modules_net_modules_4_modules_body_modules_1_modules_qkv_parameters_bias_ = L_self_modules_net_modules_4_modules_body_modules_1_modules_qkv_parameters_bias_
        l_self_modules_net_modules_4_modules_body_modules_1_modules_out_parameters_weight_ = L_self_modules_net_modules_4_modules_body_modules_1_modules_out_parameters_weight_
        l_self_modules_net_modules_4_modules_body_modules_1_modules_out_parameters_bias_ = L_self_modules_net_modules_4_modules_body_modules_1_modules_out_parameters_bias_
        l_self_modules_net_modules_5_modules_body_modules_0_parameters_weight_ = L_self_modules_net_modules_5_modules_body_modules_0_parameters_weight_
        l_self_modules_net_modules_5_modules_body_modules_0_parameters_bias_ = L_self_modules_net_modules_5_modules_body_modules_0_parameters_bias_
        l_self_modules_net_modules_5_modules_body_modules_1_modules_0_parameters_weight_ = L_self_modules_net_modules_5_modules_body_modules_1_modules_0_parameters_weight_
        l_self_modules_net_modules_5_modules_body_modules_1_modules_0_parameters_bias_ = L_self_modules_net_modules_5_modules_body_modules_1_modules_0_parameters_bias_
        l_self_modules_net_modules_5_modules_body_modules_1_modules_2_parameters_weight_ = L_self_modules_net_modules_5_modules_body_modules_1_modules_2_parameters_weight_
        l_self_modules_net_modules_5_modules_body_modules_1_modules_2_parameters_bias_ = L_self_modules_net_modules_5_modules_body_modules_1_modules_2_parameters_bias_
        l_self_modules_net_modules_6_modules_body_modules_0_parameters_weight_ = L_self_modules_net_modules_6_modules_body_modules_0_parameters_weight_
        l_self_modules_net_modules_6_modules_body_modules_0_parameters_bias_ = L_self_modules_net_modules_6_modules_body_modules_0_parameters_bias_
        l_self_modules_net_modules_6_modules_body_modules_1_modules_qkv_parameters_weight_ = L_self_modules_net_modules_6_modules_body_modules_1_modules_qkv_parameters_weight_
        l_self_modules_net_modules_6_modules_body_modules_1_modules_qkv_parameters_bias_ = L_self_modules_net_modules_6_modules_body_modules_1_modules_qkv_parameters_bias_
        l_self_modules_net_modules_6_modules_body_modules_1_modules_out_parameters_weight_ = L_self_modules_net_modules_6_modules_body_modules_1_modules_out_parameters_weight_
        l_self_modules_net_modules_6_modules_body_modules_1_modules_out_parameters_bias_ = L_self_modules_net_modules_6_modules_body_modules_1_modules_out_parameters_bias_
        l_self_modules_net_modules_7_modules_body_modules_0_parameters_weight_ = L_self_modules_net_modules_7_modules_body_modules_0_parameters_weight_
        l_self_modules_net_modules_7_modules_body_modules_0_parameters_bias_ = L_self_modules_net_modules_7_modules_body_modules_0_parameters_bias_
        l_self_modules_net_modules_7_modules_body_modules_1_modules_0_parameters_weight_ = L_self_modules_net_modules_7_modules_body_modules_1_modules_0_parameters_weight_
        l_self_modules_net_modules_7_modules_body_modules_1_modules_0_parameters_bias_ = L_self_modules_net_modules_7_modules_body_modules_1_modules_0_parameters_bias_
        l_self_modules_net_modules_7_modules_body_modules_1_modules_2_parameters_weight_ = L_self_modules_net_modules_7_modules_body_modules_1_modules_2_parameters_weight_
        l_self_modules_net_modules_7_modules_body_modules_1_modules_2_parameters_bias_ = L_self_modules_net_modules_7_modules_body_modules_1_modules_2_parameters_bias_
        l_self_modules_net_modules_8_parameters_weight_ = L_self_modules_net_modules_8_parameters_weight_
        l_self_modules_net_modules_8_parameters_bias_ = L_self_modules_net_modules_8_parameters_bias_
        places = torch.arange(64, device = device(type='cuda', index=0))
        embedding = torch.nn.functional.embedding(l_input_ids_, l_self_modules_words_parameters_weight_, None, None, 2.0, False, False)
        l_input_ids_ = None
        embedding_1 = torch.nn.functional.embedding(places, l_self_modules_positions_parameters_weight_, None, None, 2.0, False, False)
        places = l_self_modules_positions_parameters_weight_ = None
        add = embedding + embedding_1
        embedding = embedding_1 = None
        input_1 = torch.nn.functional.layer_norm(add, (256,), l_self_modules_net_modules_0_modules_body_modules_0_parameters_weight_, l_self_modules_net_modules_0_modules_body_modules_0_parameters_bias_, 1e-05)
        l_self_modules_net_modules_0_modules_body_modules_0_parameters_weight_ = l_self_modules_net_modules_0_modules_body_modules_0_parameters_bias_ = None
        linear = torch._C._nn.linear(input_1, l_self_modules_net_modules_0_modules_body_modules_1_modules_qkv_parameters_weight_, l_self_modules_net_modules_0_modules_body_modules_1_modules_qkv_parameters_bias_)
        input_1 = l_self_modules_net_modules_0_modules_body_modules_1_modules_qkv_parameters_weight_ = l_self_modules_net_modules_0_modules_body_modules_1_modules_qkv_parameters_bias_ = None
        view = linear.view(1, 64, 3, 4, -1)
        linear = None
        permute = view.permute(2, 0, 3, 1, 4)
        view = None
        query = permute[0]
        key = permute[1]
        value = permute[2]
        permute = None
        mixed = torch._C._nn.scaled_dot_product_attention(query, key, value, None, is_causal = True)
        query = key = value = None
        transpose = mixed.transpose(1, 2)
        mixed = None
        flatten = transpose.flatten(2)
        transpose = None
        input_2 = torch._C._nn.linear(flatten, l_self_modules_net_modules_0_modules_body_modules_1_modules_out_parameters_weight_, l_self_modules_net_modules_0_modules_body_modules_1_modules_out_parameters_bias_)
        flatten = l_self_modules_net_modules_0_modules_body_modules_1_modules_out_parameters_weight_ = l_self_modules_net_modules_0_modules_body_modules_1_modules_out_parameters_bias_ = None
        input_3 = input_2 + add
        input_2 = add = None
        input_4 = torch.nn.functional.layer_norm(input_3, (256,), l_self_modules_net_modules_1_modules_body_modules_0_parameters_weight_, l_self_modules_net_modules_1_modules_body_modules_0_parameters_bias_, 1e-05)
        l_self_modules_net_modules_1_modules_body_modules_0_parameters_weight_ = l_self_modules_net_modules_1_modules_body_modules_0_parameters_bias_ = None
        input_5 = torch._C._nn.linear(input_4, l_self_modules_net_modules_1_modules_body_modules_1_modules_0_parameters_weight_, l_self_modules_net_modules_1_modules_body_modules_1_modules_0_parameters_bias_)
        input_4 = l_self_modules_net_modules_1_modules_body_modules_1_modules_0_parameters_weight_ = l_self_modules_net_modules_1_modules_body_modules_1_modules_0_parameters_bias_ = None
        input_6 = torch._C._nn.gelu(input_5, approximate = 'none')
        input_5 = None
        input_7 = torch._C._nn.linear(input_6, l_self_modules_net_modules_1_modules_body_modules_1_modules_2_parameters_weight_, l_self_modules_net_modules_1_modules_body_modules_1_modules_2_parameters_bias_)
        input_6 = l_self_modules_net_modules_1_modules_body_modules_1_modules_2_parameters_weight_ = l_self_modules_net_modules_1_modules_body_modules_1_modules_2_parameters_bias_ = None
        input_8 = input_7 + input_3
        input_7 = input_3 = None
        input_9 = torch.nn.functional.layer_norm(input_8, (256,), l_self_modules_net_modules_2_modules_body_modules_0_parameters_weight_, l_self_modules_net_modules_2_modules_body_modules_0_parameters_bias_, 1e-05)
        l_self_modules_net_modules_2_modules_body_modules_0_parameters_weight_ = l_self_modules_net_modules_2_modules_body_modules_0_parameters_bias_ = None
        linear_4 = torch._C._nn.linear(input_9, l_self_modules_net_modules_2_modules_body_modules_1_modules_qkv_parameters_weight_, l_self_modules_net_modules_2_modules_body_modules_1_modules_qkv_parameters_bias_)
        input_9 = l_self_modules_net_modules_2_modules_body_modules_1_modules_qkv_parameters_weight_ = l_self_modules_net_modules_2_modules_body_modules_1_modules_qkv_parameters_bias_ = None
        view_1 = linear_4.view(1, 64, 3, 4, -1)
        linear_4 = None
        permute_1 = view_1.permute(2, 0, 3, 1, 4)
        view_1 = None
        query_1 = permute_1[0]
        key_1 = permute_1[1]
        value_1 = permute_1[2]
        permute_1 = None
        mixed_1 = torch._C._nn.scaled_dot_product_attention(query_1, key_1, value_1, None, is_causal = True)
        query_1 = key_1 = value_1 = None
        transpose_1 = mixed_1.transpose(1, 2)
        mixed_1 = None
        flatten_1 = transpose_1.flatten(2)
        transpose_1 = None
        input_10 = torch._C._nn.linear(flatten_1, l_self_modules_net_modules_2_modules_body_modules_1_modules_out_parameters_weight_, l_self_modules_net_modules_2_modules_body_modules_1_modules_out_parameters_bias_)
        flatten_1 = l_self_modules_net_modules_2_modules_body_modules_1_modules_out_parameters_weight_ = l_self_modules_net_modules_2_modules_body_modules_1_modules_out_parameters_bias_ = None
        input_11 = input_10 + input_8
        input_10 = input_8 = None
        input_12 = torch.nn.functional.layer_norm(input_11, (256,), l_self_modules_net_modules_3_modules_body_modules_0_parameters_weight_, l_self_modules_net_modules_3_modules_body_modules_0_parameters_bias_, 1e-05)
        l_self_modules_net_modules_3_modules_body_modules_0_parameters_weight_ = l_self_modules_net_modules_3_modules_body_modules_0_parameters_bias_ = None
        input_13 = torch._C._nn.linear(input_12, l_self_modules_net_modules_3_modules_body_modules_1_modules_0_parameters_weight_, l_self_modules_net_modules_3_modules_body_modules_1_modules_0_parameters_bias_)
        input_12 = l_self_modules_net_modules_3_modules_body_modules_1_modules_0_parameters_weight_ = l_self_modules_net_modules_3_modules_body_modules_1_modules_0_parameters_bias_ = None
        input_14 = torch._C._nn.gelu(input_13, approximate = 'none')
        input_13 = None
        input_15 = torch._C._nn.linear(input_14, l_self_modules_net_modules_3_modules_body_modules_1_modules_2_parameters_weight_, l_self_modules_net_modules_3_modules_body_modules_1_modules_2_parameters_bias_)
        input_14 = l_self_modules_net_modules_3_modules_body_modules_1_modules_2_parameters_weight_ = l_self_modules_net_modules_3_modules_body_modules_1_modules_2_parameters_bias_ = None
        input_16 = input_15 + input_11
        input_15 = input_11 = None
        input_17 = torch.nn.functional.layer_norm(input_16, (256,), l_self_modules_net_modules_4_modules_body_modules_0_parameters_weight_, l_self_modules_net_modules_4_modules_body_modules_0_parameters_bias_, 1e-05)
        l_self_modules_net_modules_4_modules_body_modules_0_parameters_weight_ = l_self_modules_net_modules_4_modules_body_modules_0_parameters_bias_ = None
        linear_8 = torch._C._nn.linear(input_17, l_self_modules_net_modules_4_modules_body_modules_1_modules_qkv_parameters_weight_, l_self_modules_net_modules_4_modules_body_modules_1_modules_qkv_parameters_bias_)
        input_17 = l_self_modules_net_modules_4_modules_body_modules_1_modules_qkv_parameters_weight_ = l_self_modules_net_modules_4_modules_body_modules_1_modules_qkv_parameters_bias_ = None
        view_2 = linear_8.view(1, 64, 3, 4, -1)
        linear_8 = None
        permute_2 = view_2.permute(2, 0, 3, 1, 4)
        view_2 = None
        query_2 = permute_2[0]
        key_2 = permute_2[1]
        value_2 = permute_2[2]
        permute_2 = None
        mixed_2 = torch._C._nn.scaled_dot_product_attention(query_2, key_2, value_2, None, is_causal = True)
        query_2 = key_2 = value_2 = None
        transpose_2 = mixed_2.transpose(1, 2)
        mixed_2 = None
        flatten_2 = transpose_2.flatten(2)
        transpose_2 = None
        input_18 = torch._C._nn.linear(flatten_2, l_self_modules_net_modules_4_modules_body_modules_1_modules_out_parameters_weight_, l_self_modules_net_modules_4_modules_body_modules_1_modules_out_parameters_bias_)
        flatten_2 = l_self_modules_net_modules_4_modules_body_modules_1_modules_out_parameters_weight_ = l_self_modules_net_modules_4_modules_body_modules_1_modules_out_parameters_bias_ = None
        input_19 = input_18 + input_16
        input_18 = input_16 = None
        input_20 = torch.nn.functional.layer_norm(input_19, (256,), l_self_modules_net_modules_5_modules_body_modules_0_parameters_weight_, l_self_modules_net_modules_5_modules_body_modules_0_parameters_bias_, 1e-05)
        l_self_modules_net_modules_5_modules_body_modules_0_parameters_weight_ = l_self_modules_net_modules_5_modules_body_modules_0_parameters_bias_ = None
        input_21 = torch._C._nn.linear(input_20, l_self_modules_net_modules_5_modules_body_modules_1_modules_0_parameters_weight_, l_self_modules_net_modules_5_modules_body_modules_1_modules_0_parameters_bias_)
        input_20 = l_self_modules_net_modules_5_modules_body_modules_1_modules_0_parameters_weight_ = l_self_modules_net_modules_5_modules_body_modules_1_modules_0_parameters_bias_ = None
        input_22 = torch._C._nn.gelu(input_21, approximate = 'none')
        input_21 = None
        input_23 = torch._C._nn.linear(input_22, l_self_modules_net_modules_5_modules_body_modules_1_modules_2_parameters_weight_, l_self_modules_net_modules_5_modules_body_modules_1_modules_2_parameters_bias_)
        input_22 = l_self_modules_net_modules_5_modules_body_modules_1_modules_2_parameters_weight_ = l_self_modules_net_modules_5_modules_body_modules_1_modules_2_parameters_bias_ = None
        input_24 = input_23 + input_19
        input_23 = input_19 = None
        input_25 = torch.nn.functional.layer_norm(input_24, (256,), l_self_modules_net_modules_6_modules_body_modules_0_parameters_weight_, l_self_modules_net_modules_6_modules_body_modules_0_parameters_bias_, 1e-05)
        l_self_modules_net_modules_6_modules_body_modules_0_parameters_weight_ = l_self_modules_net_modules_6_modules_body_modules_0_parameters_bias_ = None
        linear_12 = torch._C._nn.linear(input_25, l_self_modules_net_modules_6_modules_body_modules_1_modules_qkv_parameters_weight_, l_self_modules_net_modules_6_modules_body_modules_1_modules_qkv_parameters_bias_)
        input_25 = l_self_modules_net_modules_6_modules_body_modules_1_modules_qkv_parameters_weight_ = l_self_modules_net_modules_6_modules_body_modules_1_modules_qkv_parameters_bias_ = None
        view_3 = linear_12.view(1, 64, 3, 4, -1)
        linear_12 = None
        permute_3 = view_3.permute(2, 0, 3, 1, 4)
        view_3 = None
        query_3 = permute_3[0]
        key_3 = permute_3[1]
        value_3 = permute_3[2]
        permute_3 = None
        mixed_3 = torch._C._nn.scaled_dot_product_attention(query_3, key_3, value_3, None, is_causal = True)
        query_3 = key_3 = value_3 = None
        transpose_3 = mixed_3.transpose(1, 2)
        mixed_3 = None
        flatten_3 = transpose_3.flatten(2)
        transpose_3 = None
        input_26 = torch._C._nn.linear(flatten_3, l_self_modules_net_modules_6_modules_body_modules_1_modules_out_parameters_weight_, l_self_modules_net_modules_6_modules_body_modules_1_modules_out_parameters_bias_)
        flatten_3 = l_self_modules_net_modules_6_modules_body_modules_1_modules_out_parameters_weight_ = l_self_modules_net_modules_6_modules_body_modules_1_modules_out_parameters_bias_ = None
        input_27 = input_26 + input_24
        input_26 = input_24 = None
        input_28 = torch.nn.functional.layer_norm(input_27, (256,), l_self_modules_net_modules_7_modules_body_modules_0_parameters_weight_, l_self_modules_net_modules_7_modules_body_modules_0_parameters_bias_, 1e-05)
        l_self_modules_net_modules_7_modules_body_modules_0_parameters_weight_ = l_self_modules_net_modules_7_modules_body_modules_0_parameters_bias_ = None
        input_29 = torch._C._nn.linear(input_28, l_self_modules_net_modules_7_modules_body_modules_1_modules_0_parameters_weight_, l_self_modules_net_modules_7_modules_body_modules_1_modules_0_parameters_bias_)
        input_28 = l_self_modules_net_modules_7_modules_body_modules_1_modules_0_parameters_weight_ = l_self_modules_net_modules_7_modules_body_modules_1_modules_0_parameters_bias_ = None
        input_30 = torch._C._nn.gelu(input_29, approximate = 'none')
        input_29 = None
        input_31 = torch._C._nn.linear(input_30, l_self_modules_net_modules_7_modules_body_modules_1_modules_2_parameters_weight_, l_self_modules_net_modules_7_modules_body_modules_1_modules_2_parameters_bias_)
        input_30 = l_self_modules_net_modules_7_modules_body_modules_1_modules_2_parameters_weight_ = l_self_modules_net_modules_7_modules_body_modules_1_modules_2_parameters_bias_ = None
        input_32 = input_31 + input_27
        input_31 = input_27 = None
        input_33 = torch.nn.functional.layer_norm(input_32, (256,), l_self_modules_net_modules_8_parameters_weight_, l_self_modules_net_modules_8_parameters_bias_, 1e-05)
        input_32 = l_self_modules_net_modules_8_parameters_weight_ = l_self_modules_net_modules_8_parameters_bias_ = None
        getitem_12 = input_33[(slice(None, None, None), -1)]
        input_33 = None
        linear_16 = torch._C._nn.linear(getitem_12, l_self_modules_words_parameters_weight_)
        getitem_12 = l_self_modules_words_parameters_weight_ = None
        return (linear_16,)
