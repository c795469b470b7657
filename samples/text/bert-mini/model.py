import torch


class GraphModule(torch.nn.Module):
    def forward(
        self,
        L_self_modules_words_parameters_weight_: torch.nn.parameter.Parameter,
        L_input_ids_: torch.Tensor,
        L_self_modules_positions_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_norm_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_norm_parameters_bias_: torch.nn.parameter.Parameter,
        L_attention_mask_: torch.Tensor,
        L_self_modules_net_modules_0_modules_attention_modules_qkv_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_0_modules_attention_modules_qkv_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_0_modules_attention_modules_out_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_0_modules_attention_modules_out_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_0_modules_norm1_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_0_modules_norm1_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_0_modules_mlp_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_0_modules_mlp_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_0_modules_mlp_modules_2_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_0_modules_mlp_modules_2_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_0_modules_norm2_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_0_modules_norm2_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_1_modules_attention_modules_qkv_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_1_modules_attention_modules_qkv_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_1_modules_attention_modules_out_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_1_modules_attention_modules_out_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_1_modules_norm1_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_1_modules_norm1_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_1_modules_mlp_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_1_modules_mlp_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_1_modules_mlp_modules_2_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_1_modules_mlp_modules_2_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_1_modules_norm2_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_1_modules_norm2_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_2_modules_attention_modules_qkv_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_2_modules_attention_modules_qkv_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_2_modules_attention_modules_out_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_2_modules_attention_modules_out_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_2_modules_norm1_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_2_modules_norm1_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_2_modules_mlp_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_2_modules_mlp_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_2_modules_mlp_modules_2_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_2_modules_mlp_modules_2_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_2_modules_norm2_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_2_modules_norm2_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_3_modules_attention_modules_qkv_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_3_modules_attention_modules_qkv_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_3_modules_attention_modules_out_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_3_modules_attention_modules_out_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_3_modules_norm1_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_3_modules_norm1_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_3_modules_mlp_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_3_modules_mlp_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_3_modules_mlp_modules_2_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_3_modules_mlp_modules_2_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_3_modules_norm2_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_3_modules_norm2_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_pooler_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_pooler_parameters_bias_: torch.nn.parameter.Parameter,
    ):
        l_self_modules_words_parameters_weight_ = L_self_modules_words_parameters_weight_
        l_input_ids_ = L_input_ids_
        l_self_modules_positions_parameters_weight_ = L_self_modules_positions_parameters_weight_
        l_self_modules_norm_parameters_weight_ = L_self_modules_norm_parameters_weight_
        l_self_modules_norm_parameters_bias_ = L_self_modules_norm_parameters_bias_
        l_attention_mask_ = L_attention_mask_
        l_self_modules_net_modules_0_modules_attention_modules_qkv_parameters_weight_ = L_self_modules_net_modules_0_modules_attention_modules_qkv_parameters_weight_
        l_self_modules_net_modules_0_modules_attention_modules_qkv_parameters_bias_ = L_self_modules_net_modules_0_modules_attention_modules_qkv_parameters_bias_
        l_self_modules_net_modules_0_modules_attention_modules_out_parameters_weight_ = L_self_modules_net_modules_0_modules_attention_modules_out_parameters_weight_
        l_self_modules_net_modules_0_modules_attention_modules_out_parameters_bias_ = L_self_modules_net_modules_0_modules_attention_modules_out_parameters_bias_
        l_self_modules_net_modules_0_modules_norm1_parameters_weight_ = L_self_modules_net_modules_0_modules_norm1_parameters_weight_
        l_self_modules_net_modules_0_modules_norm1_parameters_bias_ = L_self_modules_net_modules_0_modules_norm1_parameters_bias_
        l_self_modules_net_modules_0_modules_mlp_modules_0_parameters_weight_ = L_self_modules_net_modules_0_modules_mlp_modules_0_parameters_weight_
        l_self_modules_net_modules_0_modules_mlp_modules_0_parameters_bias_ = L_self_modules_net_modules_0_modules_mlp_modules_0_parameters_bias_
        l_self_modules_net_modules_0_modules_mlp_modules_2_parameters_weight_ = L_self_modules_net_modules_0_modules_mlp_modules_2_parameters_weight_
        l_self_modules_net_modules_0_modules_mlp_modules_2_parameters_bias_ = L_self_modules_net_modules_0_modules_mlp_modules_2_parameters_bias_
        l_self_modules_net_modules_0_modules_norm2_parameters_weight_ = L_self_modules_net_modules_0_modules_norm2_parameters_weight_
        l_self_modules_net_modules_0_modules_norm2_parameters_bias_ = L_self_modules_net_modules_0_modules_norm2_parameters_bias_
        l_self_modules_net_modules_1_modules_attention_modules_qkv_parameters_weight_ = L_self_modules_net_modules_1_modules_attention_modules_qkv_parameters_weight_
        l_self_modules_net_modules_1_modules_attention_modules_qkv_parameters_bias_ = L_self_modules_net_modules_1_modules_attention_modules_qkv_parameters_bias_
        l_self_modules_net_modules_1_modules_attention_modules_out_parameters_weight_ = L_self_modules_net_modules_1_modules_attention_modules_out_parameters_weight_
        l_self_modules_net_modules_1_modules_attention_modules_out_parameters_bias_ = L_self_modules_net_modules_1_modules_attention_modules_out_parameters_bias_
        l_self_modules_net_modules_1_modules_norm1_parameters_weight_ = L_self_modules_net_modules_1_modules_norm1_parameters_weight_
        l_self_modules_net_modules_1_modules_norm1_parameters_bias_ = L_self_modules_net_modules_1_modules_norm1_parameters_bias_
        l_self_modules_net_modules_1_modules_mlp_modules_0_parameters_weight_ = L_self_modules_net_modules_1_modules_mlp_modules_0_parameters_weight_
        l_self_modules_net_modules_1_modules_mlp_modules_0_parameters_bias_ = L_self_modules_net_modules_1_modules_mlp_modules_0_parameters_bias_
        l_self_modules_net_modules_1_modules_mlp_modules_2_parameters_weight_ = L_self_modules_net_modules_1_modules_mlp_modules_2_parameters_weight_
        l_self_modules_net_modules_1_modules_mlp_modules_2_parameters_bias_ = L_self_modules_net_modules_1_modules_mlp_modules_2_parameters_bias_
        l_self_modules_net_modules_1_modules_norm2_parameters_weight_ = L_self_modules_net_modules_1_modules_norm2_parameters_weight_
        l_self_modules_net_modules_1_modules_norm2_parameters_bias_ = L_self_modules_net_modules_1_modules_norm2_parameters_bias_
        l_self_modules_net_modules_2_modules_attention_modules_qkv_parameters_weight_ = L_self_modules_net_modules_2_modules_attention_modules_qkv_parameters_weight_
        l_self_modules_net_modules_2_modules_attention_modules_qkv_parameters_bias_ = L_self_modules_net_modules_2_modules_attention_modules_qkv_parameters_bias_
        l_self_modules_net_modules_2_modules_attention_modules_out_parameters_weight_ = L_self_modules_net_modules_2_modules_attention_modules_out_parameters_weight_
        l_self_modules_net_modules_2_modules_attention_modules_out_parameters_bias_ = L_self_modules_net_modules_2_modules_attention_modules_out_parameters_bias_
        l_self_modules_net_modules_2_modules_norm1_parameters_weight_ = L_self_modules_net_modules_2_modules_norm1_parameters_weight_
        l_self_modules_net_modules_2_modules_norm1_parameters_bias_ = L_self_modules_net_modules_2_modules_norm1_parameters_bias_
        l_self_modules_net_modules_2_modules_mlp_modules_0_parameters_weight_ = L_self_modules_net_modules_2_modules_mlp_modules_0_parameters_weight_
        l_self_modules_net_modules_2_modules_mlp_modules_0_parameters_bias_ = L_self_modules_net_modules_2_modules_mlp_modules_0_parameters_bias_
        l_self_modules_net_modules_2_modules_mlp_modules_2_parameters_weight_ = L_self_modules_net_modules_2_modules_mlp_modules_2_parameters_weight_
        l_self_modules_net_modules_2_modules_mlp_modules_2_parameters_bias_ = L_self_modules_net_modules_2_modules_mlp_modules_2_parameters_bias_
        l_self_modules_net_modules_2_modules_norm2_parameters_weight_ = L_self_modules_net_modules_2_modules_norm2_parameters_weight_
        l_self_modules_net_modules_2_modules_norm2_parameters_bias_ = L_self_modules_net_modules_2_modules_norm2_parameters_bias_
        l_self_modules_net_modules_3_modules_attention_modules_qkv_parameters_weight_ = L_self_modules_net_modules_3_modules_attention_modules_qkv_parameters_weight_
        l_self_modules_net_modules_3_modules_attention_modules_qkv_parameters_bias_ = L_self_modules_net_modules_3_modules_attention_modules_qkv_parameters_bias_
        l_self_modules_net_modules_3_modules_attention_modules_out_parameters_weight_ = L_self_modules_net_modules_3_modules_attention_modules_out_parameters_weight_
        l_self_modules_net_modules_3_modules_attention_modules_out_parameters_bias_ = L_self_modules_net_modules_3_modules_attention_modules_out_parameters_bias_
        l_self_modules_net_modules_3_modules_norm1_parameters_weight_ = L_self_modules_net_modules_3_modules_norm1_parameters_weight_
        l_self_modules_net_modules_3_modules_norm1_parameters_bias_ = L_self_modules_net_modules_3_modules_norm1_parameters_bias_
        l_self_modules_net_modules_3_modules_mlp_modules_0_parameters_weight_ = L_self_modules_net_modules_3_modules_mlp_modules_0_parameters_weight_
        l_self_modules_net_modules_3_modules_mlp_modules_0_parameters_bias_ = L_self_modules_net_modules_3_modules_mlp_modules_0_parameters_bias_
        l_self_modules_net_modules_3_modules_mlp_modules_2_parameters_weight_ = L_self_modules_net_modules_3_modules_mlp_modules_2_parameters_weight_
        l_self_modules_net_modules_3_modules_mlp_modules_2_parameters_bias_ = L_self_modules_net_modules_3_modules_mlp_modules_2_parameters_bias_
        l_self_modules_net_modules_3_modules_norm2_parameters_weight_ = L_self_modules_net_modules_3_modules_norm2_parameters_weight_
        l_self_modules_net_modules_3_modules_norm2_parameters_bias_ = L_self_modules_net_modules_3_modules_norm2_parameters_bias_
        l_self_modules_pooler_parameters_weight_ = L_self_modules_pooler_parameters_weight_
        l_self_modules_pooler_parameters_bias_ = L_self_modules_pooler_parameters_bias_
        embedding = torch.nn.functional.embedding(l_input_ids_, l_self_modules_words_parameters_weight_, None, None, 2.0, False, False)
        l_input_ids_ = l_self_modules_words_parameters_weight_ = None
        getitem = l_self_modules_positions_parameters_weight_[slice(None, 128, None)]
        l_self_modules_positions_parameters_weight_ = None
        add = embedding + getitem
        embedding = getitem = None
        x = torch.nn.functional.layer_norm(add, (256,), l_self_modules_norm_parameters_weight_, l_self_modules_norm_parameters_bias_, 1e-12)
        add = l_self_modules_norm_parameters_weight_ = l_self_modules_norm_parameters_bias_ = None
        getitem_1 = l_attention_mask_[(slice(None, None, None), None, None, slice(None, None, None))]
        l_attention_mask_ = None
        to = getitem_1.to(torch.float32)
        getitem_1 = None
        sub = 1.0 - to
        to = None
        mask = sub * -3.4028234663852886e+38
        sub = None
        linear = torch._C._nn.linear(x, l_self_modules_net_modules_0_modules_attention_modules_qkv_parameters_weight_, l_self_modules_net_modules_0_modules_attention_modules_qkv_parameters_bias_)
        l_self_modules_net_modules_0_modules_attention_modules_qkv_parameters_weight_ = l_self_modules_net_modules_0_modules_attention_modules_qkv_parameters_bias_ = None
        view = linear.view(1, 128, 3, 4, -1)
        linear = None
        permute = view.permute(2, 0, 3, 1, 4)
        view = None
        query = permute[0]
        key = permute[1]
        value = permute[2]
        permute = None
        mixed = torch._C._nn.scaled_dot_product_attention(query, key, value, mask, is_causal = False)
        query = key = value = None
        transpose = mixed.transpose(1, 2)
        mixed = None
        flatten = transpose.flatten(2)
        transpose = None
        linear_1 = torch._C._nn.linear(flatten, l_self_modules_net_modules_0_modules_attention_modules_out_parameters_weight_, l_self_modules_net_modules_0_modules_attention_modules_out_parameters_bias_)
        flatten = l_self_modules_net_modules_0_modules_attention_modules_out_parameters_weight_ = l_self_modules_net_modules_0_modules_attention_modules_out_parameters_bias_ = None
        add_1 = linear_1 + x
        linear_1 = x = None
        x_1 = torch.nn.functional.layer_norm(add_1, (256,), l_self_modules_net_modules_0_modules_norm1_parameters_weight_, l_self_modules_net_modules_0_modules_norm1_parameters_bias_, 1e-12)
        add_1 = l_self_modules_net_modules_0_modules_norm1_parameters_weight_ = l_self_modules_net_modules_0_modules_norm1_parameters_bias_ = None
        input_1 = torch._C._nn.linear(x_1, l_self_modules_net_modules_0_modules_mlp_modules_0_parameters_weight_, l_self_modules_net_modules_0_modules_mlp_modules_0_parameters_bias_)
        l_self_modules_net_modules_0_modules_mlp_modules_0_parameters_weight_ = l_self_modules_net_modules_0_modules_mlp_modules_0_parameters_bias_ = None
        input_2 = torch._C._nn.gelu(input_1, approximate = 'none')
        input_1 = None
        input_3 = torch._C._nn.linear(input_2, l_self_modules_net_modules_0_modules_mlp_modules_2_parameters_weight_, l_self_modules_net_modules_0_modules_mlp_modules_2_parameters_bias_)
        input_2 = l_self_modules_net_modules_0_modules_mlp_modules_2_parameters_weight_ = l_self_modules_net_modules_0_modules_mlp_modules_2_parameters_bias_ = None
        add_2 = input_3 + x_1
        input_3 = x_1 = None
        x_2 = torch.nn.functional.layer_norm(add_2, (256,), l_self_modules_net_modules_0_modules_norm2_parameters_weight_, l_self_modules_net_modules_0_modules_norm2_parameters_bias_, 1e-12)
        add_2 = l_self_modules_net_modules_0_modules_norm2_parameters_weight_ = l_self_modules_net_modules_0_modules_norm2_parameters_bias_ = None
        linear_4 = torch._C._nn.linear(x_2, l_self_modules_net_modules_1_modules_attention_modules_qkv_parameters_weight_, l_self_modules_net_modules_1_modules_attention_modules_qkv_parameters_bias_)
        l_self_modules_net_modules_1_modules_attention_modules_qkv_parameters_weight_ = l_self_modules_net_modules_1_modules_attention_modules_qkv_parameters_bias_ = None
        view_1 = linear_4.view(1, 128, 3, 4, -1)
        linear_4 = None
        permute_1 = view_1.permute(2, 0, 3, 1, 4)
        view_1 = None
        query_1 = permute_1[0]
        key_1 = permute_1[1]
        value_1 = permute_1[2]
        permute_1 = None
        mixed_1 = torch._C._nn.scaled_dot_product_attention(query_1, key_1, value_1, mask, is_causal = False)
        query_1 = key_1 = value_1 = None
        transpose_1 = mixed_1.transpose(1, 2)
        mixed_1 = None
        flatten_1 = transpose_1.flatten(2)
        transpose_1 = None
        linear_5 = torch._C._nn.linear(flatten_1, l_self_modules_net_modules_1_modules_attention_modules_out_parameters_weight_, l_self_modules_net_modules_1_modules_attention_modules_out_parameters_bias_)
        flatten_1 = l_self_modules_net_modules_1_modules_attention_modules_out_parameters_weight_ = l_self_modules_net_modules_1_modules_attention_modules_out_parameters_bias_ = None
        add_3 = linear_5 + x_2
        linear_5 = x_2 = None
        x_3 = torch.nn.functional.layer_norm(add_3, (256,), l_self_modules_net_modules_1_modules_norm1_parameters_weight_, l_self_modules_net_modules_1_modules_norm1_parameters_bias_, 1e-12)
        add_3 = l_self_modules_net_modules_1_modules_norm1_parameters_weight_ = l_self_modules_net_modules_1_modules_norm1_parameters_bias_ = None
        input_4 = torch._C._nn.linear(x_3, l_self_modules_net_modules_1_modules_mlp_modules_0_parameters_weight_, l_self_modules_net_modules_1_modules_mlp_modules_0_parameters_bias_)
        l_self_modules_net_modules_1_modules_mlp_modules_0_parameters_weight_ = l_self_modules_net_modules_1_modules_mlp_modules_0_parameters_bias_ = None
        input_5 = torch._C._nn.gelu(input_4, approximate = 'none')
        input_4 = None
        input_6 = torch._C._nn.linear(input_5, l_self_modules_net_modules_1_modules_mlp_modules_2_parameters_weight_, l_self_modules_net_modules_1_modules_mlp_modules_2_parameters_bias_)
        input_5 = l_self_modules_net_modules_1_modules_mlp_modules_2_parameters_weight_ = l_self_modules_net_modules_1_modules_mlp_modules_2_parameters_bias_ = None
        add_4 = input_6 + x_3
        input_6 = x_3 = None
        x_4 = torch.nn.functional.layer_norm(add_4, (256,), l_self_modules_net_modules_1_modules_norm2_parameters_weight_, l_self_modules_net_modules_1_modules_norm2_parameters_bias_, 1e-12)
        add_4 = l_self_modules_net_modules_1_modules_norm2_parameters_weight_ = l_self_modules_net_modules_1_modules_norm2_parameters_bias_ = None
        linear_8 = torch._C._nn.linear(x_4, l_self_modules_net_modules_2_modules_attention_modules_qkv_parameters_weight_, l_self_modules_net_modules_2_modules_attention_modules_qkv_parameters_bias_)
        l_self_modules_net_modules_2_modules_attention_modules_qkv_parameters_weight_ = l_self_modules_net_modules_2_modules_attention_modules_qkv_parameters_bias_ = None
        view_2 = linear_8.view(1, 128, 3, 4, -1)
        linear_8 = None
        permute_2 = view_2.permute(2, 0, 3, 1, 4)
        view_2 = None
        query_2 = permute_2[0]
        key_2 = permute_2[1]
        value_2 = permute_2[2]
        permute_2 = None
        mixed_2 = torch._C._nn.scaled_dot_product_attention(query_2, key_2, value_2, mask, is_causal = False)
        query_2 = key_2 = value_2 = None
        transpose_2 = mixed_2.transpose(1, 2)
        mixed_2 = None
        flatten_2 = transpose_2.flatten(2)
        transpose_2 = None
        linear_9 = torch._C._nn.linear(flatten_2, l_self_modules_net_modules_2_modules_attention_modules_out_parameters_weight_, l_self_modules_net_modules_2_modules_attention_modules_out_parameters_bias_)
        flatten_2 = l_self_modules_net_modules_2_modules_attention_modules_out_parameters_weight_ = l_self_modules_net_modules_2_modules_attention_modules_out_parameters_bias_ = None
        add_5 = linear_9 + x_4
        linear_9 = x_4 = None
        x_5 = torch.nn.functional.layer_norm(add_5, (256,), l_self_modules_net_modules_2_modules_norm1_parameters_weight_, l_self_modules_net_modules_2_modules_norm1_parameters_bias_, 1e-12)
        add_5 = l_self_modules_net_modules_2_modules_norm1_parameters_weight_ = l_self_modules_net_modules_2_modules_norm1_parameters_bias_ = None
        input_7 = torch._C._nn.linear(x_5, l_self_modules_net_modules_2_modules_mlp_modules_0_parameters_weight_, l_self_modules_net_modules_2_modules_mlp_modules_0_parameters_bias_)
        l_self_modules_net_modules_2_modules_mlp_modules_0_parameters_weight_ = l_self_modules_net_modules_2_modules_mlp_modules_0_parameters_bias_ = None
        input_8 = torch._C._nn.gelu(input_7, approximate = 'none')
        input_7 = None
        input_9 = torch._C._nn.linear(input_8, l_self_modules_net_modules_2_modules_mlp_modules_2_parameters_weight_, l_self_modules_net_modules_2_modules_mlp_modules_2_parameters_bias_)
        input_8 = l_self_modules_net_modules_2_modules_mlp_modules_2_parameters_weight_ = l_self_modules_net_modules_2_modules_mlp_modules_2_parameters_bias_ = None
        add_6 = input_9 + x_5
        input_9 = x_5 = None
        x_6 = torch.nn.functional.layer_norm(add_6, (256,), l_self_modules_net_modules_2_modules_norm2_parameters_weight_, l_self_modules_net_modules_2_modules_norm2_parameters_bias_, 1e-12)
        add_6 = l_self_modules_net_modules_2_modules_norm2_parameters_weight_ = l_self_modules_net_modules_2_modules_norm2_parameters_bias_ = None
        linear_12 = torch._C._nn.linear(x_6, l_self_modules_net_modules_3_modules_attention_modules_qkv_parameters_weight_, l_self_modules_net_modules_3_modules_attention_modules_qkv_parameters_bias_)
        l_self_modules_net_modules_3_modules_attention_modules_qkv_parameters_weight_ = l_self_modules_net_modules_3_modules_attention_modules_qkv_parameters_bias_ = None
        view_3 = linear_12.view(1, 128, 3, 4, -1)
        linear_12 = None
        permute_3 = view_3.permute(2, 0, 3, 1, 4)
        view_3 = None
        query_3 = permute_3[0]
        key_3 = permute_3[1]
        value_3 = permute_3[2]
        permute_3 = None
        mixed_3 = torch._C._nn.scaled_dot_product_attention(query_3, key_3, value_3, mask, is_causal = False)
        query_3 = key_3 = value_3 = mask = None
        transpose_3 = mixed_3.transpose(1, 2)
        mixed_3 = None
        flatten_3 = transpose_3.flatten(2)
        transpose_3 = None
        linear_13 = torch._C._nn.linear(flatten_3, l_self_modules_net_modules_3_modules_attention_modules_out_parameters_weight_, l_self_modules_net_modules_3_modules_attention_modules_out_parameters_bias_)
        flatten_3 = l_self_modules_net_modules_3_modules_attention_modules_out_parameters_weight_ = l_self_modules_net_modules_3_modules_attention_modules_out_parameters_bias_ = None
        add_7 = linear_13 + x_6
        linear_13 = x_6 = None
        x_7 = torch.nn.functional.layer_norm(add_7, (256,), l_self_modules_net_modules_3_modules_norm1_parameters_weight_, l_self_modules_net_modules_3_modules_norm1_parameters_bias_, 1e-12)
        add_7 = l_self_modules_net_modules_3_modules_norm1_parameters_weight_ = l_self_modules_net_modules_3_modules_norm1_parameters_bias_ = None
        input_10 = torch._C._nn.linear(x_7, l_self_modules_net_modules_3_modules_mlp_modules_0_parameters_weight_, l_self_modules_net_modules_3_modules_mlp_modules_0_parameters_bias_)
        l_self_modules_net_modules_3_modules_mlp_modules_0_parameters_weight_ = l_self_modules_net_modules_3_modules_mlp_modules_0_parameters_bias_ = None
        input_11 = torch._C._nn.gelu(input_10, approximate = 'none')
        input_10 = None
        input_12 = torch._C._nn.linear(input_11, l_self_modules_net_modules_3_modules_mlp_modules_2_parameters_weight_, l_self_modules_net_modules_3_modules_mlp_modules_2_parameters_bias_)
        input_11 = l_self_modules_net_modules_3_modules_mlp_modules_2_parameters_weight_ = l_self_modules_net_modules_3_modules_mlp_modules_2_parameters_bias_ = None
        add_8 = input_12 + x_7
        input_12 = x_7 = None
        x_8 = torch.nn.functional.layer_norm(add_8, (256,), l_self_modules_net_modules_3_modules_norm2_parameters_weight_, l_self_modules_net_modules_3_modules_norm2_parameters_bias_, 1e-12)
        add_8 = l_self_modules_net_modules_3_modules_norm2_parameters_weight_ = l_self_modules_net_modules_3_modules_norm2_parameters_bias_ = None
        getitem_14 = x_8[(slice(None, None, None), 0)]
        linear_16 = torch._C._nn.linear(getitem_14, l_self_modules_pooler_parameters_weight_, l_self_modules_pooler_parameters_bias_)
        getitem_14 = l_self_modules_pooler_parameters_weight_ = l_self_modules_pooler_parameters_bias_ = None
        tanh = torch.tanh(linear_16)
        linear_16 = None
        return (x_8, tanh)
