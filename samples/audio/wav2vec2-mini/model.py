import torch


class GraphModule(torch.nn.Module):
    def forward(
        self,
        L_waveform_: torch.Tensor,
        L_self_modules_features_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_features_modules_1_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_features_modules_1_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_features_modules_3_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_features_modules_5_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_features_modules_7_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_features_modules_9_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_features_modules_11_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_features_modules_13_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_project_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_project_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_project_modules_1_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_project_modules_1_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_positions_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_positions_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_norm_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_norm_parameters_bias_: torch.nn.parameter.Parameter,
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
    ):
        l_waveform_ = L_waveform_
        l_self_modules_features_modules_0_parameters_weight_ = L_self_modules_features_modules_0_parameters_weight_
        l_self_modules_features_modules_1_parameters_weight_ = L_self_modules_features_modules_1_parameters_weight_
        l_self_modules_features_modules_1_parameters_bias_ = L_self_modules_features_modules_1_parameters_bias_
        l_self_modules_features_modules_3_parameters_weight_ = L_self_modules_features_modules_3_parameters_weight_
        l_self_modules_features_modules_5_parameters_weight_ = L_self_modules_features_modules_5_parameters_weight_
        l_self_modules_features_modules_7_parameters_weight_ = L_self_modules_features_modules_7_parameters_weight_
        l_self_modules_features_modules_9_parameters_weight_ = L_self_modules_features_modules_9_parameters_weight_
        l_self_modules_features_modules_11_parameters_weight_ = L_self_modules_features_modules_11_parameters_weight_
        l_self_modules_features_modules_13_parameters_weight_ = L_self_modules_features_modules_13_parameters_weight_
        l_self_modules_project_modules_0_parameters_weight_ = L_self_modules_project_modules_0_parameters_weight_
        l_self_modules_project_modules_0_parameters_bias_ = L_self_modules_project_modules_0_parameters_bias_
        l_self_modules_project_modules_1_parameters_weight_ = L_self_modules_project_modules_1_parameters_weight_
        l_self_modules_project_modules_1_parameters_bias_ = L_self_modules_project_modules_1_parameters_bias_
        l_self_modules_positions_parameters_weight_ = L_self_modules_positions_parameters_weight_
        l_self_modules_positions_parameters_bias_ = L_self_modules_positions_parameters_bias_
        l_self_modules_norm_parameters_weight_ = L_self_modules_norm_parameters_weight_
        l_self_modules_norm_parameters_bias_ = L_self_modules_norm_parameters_bias_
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
        getitem = l_waveform_[(slice(None, None, None), None)]
        l_waveform_ = None
        input_1 = torch.conv1d(getitem, l_self_modules_features_modules_0_parameters_weight_, None, (5,), (0,), (1,), 1)
        getitem = l_self_modules_features_modules_0_parameters_weight_ = None
        input_2 = torch.nn.functional.group_norm(input_1, 256, l_self_modules_features_modules_1_parameters_weight_, l_self_modules_features_modules_1_parameters_bias_, 1e-05)
        input_1 = l_self_modules_features_modules_1_parameters_weight_ = l_self_modules_features_modules_1_parameters_bias_ = None
        input_3 = torch._C._nn.gelu(input_2, approximate = 'none')
        input_2 = None
        input_4 = torch.conv1d(input_3, l_self_modules_features_modules_3_parameters_weight_, None, (2,), (0,), (1,), 1)
        input_3 = l_self_modules_features_modules_3_parameters_weight_ = None
        input_5 = torch._C._nn.gelu(input_4, approximate = 'none')
        input_4 = None
        input_6 = torch.conv1d(input_5, l_self_modules_features_modules_5_parameters_weight_, None, (2,), (0,), (1,), 1)
        input_5 = l_self_modules_features_modules_5_parameters_weight_ = None
        input_7 = torch._C._nn.gelu(input_6, approximate = 'none')
        input_6 = None
        input_8 = torch.conv1d(input_7, l_self_modules_features_modules_7_parameters_weight_, None, (2,), (0,), (1,), 1)
        input_7 = l_self_modules_features_modules_7_parameters_weight_ = None
        input_9 = torch._C._nn.gelu(input_8, approximate = 'none')
        input_8 = None
        input_10 = torch.conv1d(input_9, l_self_modules_features_modules_9_parameters_weight_, None, (2,), (0,), (1,), 1)
        input_9 = l_self_modules_features_modules_9_parameters_weight_ = None
        input_11 = torch._C._nn.gelu(input_10, approximate = 'none')
        input_10 = None
        input_12 = torch.conv1d(input_11, l_self_modules_features_modules_11_parameters_weight_, None, (2,), (0,), (1,), 1)
        input_11 = l_self_modules_features_modules_11_parameters_weight_ = None
        input_13 = torch._C._nn.gelu(input_12, approximate = 'none')
        input_12 = None
        input_14 = torch.conv1d(input_13, l_self_modules_features_modules_13_parameters_weight_, None, (2,), (0,), (1,), 1)
        input_13 = l_self_modules_features_modules_13_parameters_weight_ = None
        input_15 = torch._C._nn.gelu(input_14, approximate = 'none')
        input_14 = None
        transpose = input_15.transpose(1, 2)
        input_15 = None
        input_16 = torch.nn.functional.layer_norm(transpose, (256,), l_self_modules_project_modules_0_parameters_weight_, l_self_modules_project_modules_0_parameters_bias_, 1e-05)
        transpose = l_self_modules_project_modules_0_parameters_weight_ = l_self_modules_project_modules_0_parameters_bias_ = None
        input_17 = torch._C._nn.linear(input_16, l_self_modules_project_modules_1_parameters_weight_, l_self_modules_project_modules_1_parameters_bias_)
        input_16 = l_self_modules_project_modules_1_parameters_weight_ = l_self_modules_project_modules_1_parameters_bias_ = None
        transpose_1 = input_17.transpose(1, 2)
        conv1d_7 = torch.conv1d(transpose_1, l_self_modules_positions_parameters_weight_, l_self_modules_positions_parameters_bias_, (1,), (64,), (1,), 16)
        transpose_1 = l_self_modules_positions_parameters_weight_ = l_self_modules_positions_parameters_bias_ = None
        getitem_1 = conv1d_7[(Ellipsis, slice(None, -1, None))]
        conv1d_7 = None
        gelu_7 = torch._C._nn.gelu(getitem_1)
        getitem_1 = None
        places = gelu_7.transpose(1, 2)
        gelu_7 = None
        add = input_17 + places
        input_17 = places = None
        layer_norm_1 = torch.nn.functional.layer_norm(add, (256,), l_self_modules_norm_parameters_weight_, l_self_modules_norm_parameters_bias_, 1e-05)
        add = l_self_modules_norm_parameters_weight_ = l_self_modules_norm_parameters_bias_ = None
        linear_1 = torch._C._nn.linear(layer_norm_1, l_self_modules_net_modules_0_modules_attention_modules_qkv_parameters_weight_, l_self_modules_net_modules_0_modules_attention_modules_qkv_parameters_bias_)
        l_self_modules_net_modules_0_modules_attention_modules_qkv_parameters_weight_ = l_self_modules_net_modules_0_modules_attention_modules_qkv_parameters_bias_ = None
        view = linear_1.view(1, 49, 3, 4, -1)
        linear_1 = None
        permute = view.permute(2, 0, 3, 1, 4)
        view = None
        query = permute[0]
        key = permute[1]
        value = permute[2]
        permute = None
        mixed = torch._C._nn.scaled_dot_product_attention(query, key, value, None, is_causal = False)
        query = key = value = None
        transpose_3 = mixed.transpose(1, 2)
        mixed = None
        flatten = transpose_3.flatten(2)
        transpose_3 = None
        linear_2 = torch._C._nn.linear(flatten, l_self_modules_net_modules_0_modules_attention_modules_out_parameters_weight_, l_self_modules_net_modules_0_modules_attention_modules_out_parameters_bias_)
        flatten = l_self_modules_net_modules_0_modules_attention_modules_out_parameters_weight_ = l_self_modules_net_modules_0_modules_attention_modules_out_parameters_bias_ = None
        add_1 = linear_2 + layer_norm_1
        linear_2 = layer_norm_1 = None
        x = torch.nn.functional.layer_norm(add_1, (256,), l_self_modules_net_modules_0_modules_norm1_parameters_weight_, l_self_modules_net_modules_0_modules_norm1_parameters_bias_, 1e-12)
        add_1 = l_self_modules_net_modules_0_modules_norm1_parameters_weight_ = l_self_modules_net_modules_0_modules_norm1_parameters_bias_ = None
        input_18 = torch._C._nn.linear(x, l_self_modules_net_modules_0_modules_mlp_modules_0_parameters_weight_, l_self_modules_net_modules_0_modules_mlp_modules_0_parameters_bias_)
        l_self_modules_net_modules_0_modules_mlp_modules_0_parameters_weight_ = l_self_modules_net_modules_0_modules_mlp_modules_0_parameters_bias_ = None
        input_19 = torch._C._nn.gelu(input_18, approximate = 'none')
        input_18 = None
        input_20 = torch._C._nn.linear(input_19, l_self_modules_net_modules_0_modules_mlp_modules_2_parameters_weight_, l_self_modules_net_modules_0_modules_mlp_modules_2_parameters_bias_)
        input_19 = l_self_modules_net_modules_0_modules_mlp_modules_2_parameters_weight_ = l_self_modules_net_modules_0_modules_mlp_modules_2_parameters_bias_ = None
        add_2 = input_20 + x
        input_20 = x = None
        input_21 = torch.nn.functional.layer_norm(add_2, (256,), l_self_modules_net_modules_0_modules_norm2_parameters_weight_, l_self_modules_net_modules_0_modules_norm2_parameters_bias_, 1e-12)
        add_2 = l_self_modules_net_modules_0_modules_norm2_parameters_weight_ = l_self_modules_net_modules_0_modules_norm2_parameters_bias_ = None
        linear_5 = torch._C._nn.linear(input_21, l_self_modules_net_modules_1_modules_attention_modules_qkv_parameters_weight_, l_self_modules_net_modules_1_modules_attention_modules_qkv_parameters_bias_)
        l_self_modules_net_modules_1_modules_attention_modules_qkv_parameters_weight_ = l_self_modules_net_modules_1_modules_attention_modules_qkv_parameters_bias_ = None
        view_1 = linear_5.view(1, 49, 3, 4, -1)
        linear_5 = None
        permute_1 = view_1.permute(2, 0, 3, 1, 4)
        view_1 = None
        query_1 = permute_1[0]
        key_1 = permute_1[1]
        value_1 = permute_1[2]
        permute_1 = None
        mixed_1 = torch._C._nn.scaled_dot_product_attention(query_1, key_1, value_1, None, is_causal = False)
        query_1 = key_1 = value_1 = None
        transpose_4 = mixed_1.transpose(1, 2)
        mixed_1 = None
        flatten_1 = transpose_4.flatten(2)
        transpose_4 = None
        linear_6 = torch._C._nn.linear(flatten_1, l_self_modules_net_modules_1_modules_attention_modules_out_parameters_weight_, l_self_modules_net_modules_1_modules_attention_modules_out_parameters_bias_)
        flatten_1 = l_self_modules_net_modules_1_modules_attention_modules_out_parameters_weight_ = l_self_modules_net_modules_1_modules_attention_modules_out_parameters_bias_ = None
        add_3 = linear_6 + input_21
        linear_6 = input_21 = None
        x_1 = torch.nn.functional.layer_norm(add_3, (256,), l_self_modules_net_modules_1_modules_norm1_parameters_weight_, l_self_modules_net_modules_1_modules_norm1_parameters_bias_, 1e-12)
        add_3 = l_self_modules_net_modules_1_modules_norm1_parameters_weight_ = l_self_modules_net_modules_1_modules_norm1_parameters_bias_ = None
        input_22 = torch._C._nn.linear(x_1, l_self_modules_net_modules_1_modules_mlp_modules_0_parameters_weight_, l_self_modules_net_modules_1_modules_mlp_modules_0_parameters_bias_)
        l_self_modules_net_modules_1_modules_mlp_modules_0_parameters_weight_ = l_self_modules_net_modules_1_modules_mlp_modules_0_parameters_bias_ = None
        input_23 = torch._C._nn.gelu(input_22, approximate = 'none')
        input_22 = None
        input_24 = torch._C._nn.linear(input_23, l_self_modules_net_modules_1_modules_mlp_modules_2_parameters_weight_, l_self_modules_net_modules_1_modules_mlp_modules_2_parameters_bias_)
        input_23 = l_self_modules_net_modules_1_modules_mlp_modules_2_parameters_weight_ = l_self_modules_net_modules_1_modules_mlp_modules_2_parameters_bias_ = None
        add_4 = input_24 + x_1
        input_24 = x_1 = None
        input_25 = torch.nn.functional.layer_norm(add_4, (256,), l_self_modules_net_modules_1_modules_norm2_parameters_weight_, l_self_modules_net_modules_1_modules_norm2_parameters_bias_, 1e-12)
        add_4 = l_self_modules_net_modules_1_modules_norm2_parameters_weight_ = l_self_modules_net_modules_1_modules_norm2_parameters_bias_ = None
        linear_9 = torch._C._nn.linear(input_25, l_self_modules_net_modules_2_modules_attention_modules_qkv_parameters_weight_, l_self_modules_net_modules_2_modules_attention_modules_qkv_parameters_bias_)
        l_self_modules_net_modules_2_modules_attention_modules_qkv_parameters_weight_ = l_self_modules_net_modules_2_modules_attention_modules_qkv_parameters_bias_ = None
        view_2 = linear_9.view(1, 49, 3, 4, -1)
        linear_9 = None
        permute_2 = view_2.permute(2, 0, 3, 1, 4)
        view_2 = None
        query_2 = permute_2[0]
        key_2 = permute_2[1]
        value_2 = permute_2[2]
        permute_2 = None
        mixed_2 = torch._C._nn.scaled_dot_product_attention(query_2, key_2, value_2, None, is_causal = False)
        query_2 = key_2 = value_2 = None
        transpose_5 = mixed_2.transpose(1, 2)
        mixed_2 = None
        flatten_2 = transpose_5.flatten(2)
        transpose_5 = None
        linear_10 = torch._C._nn.linear(flatten_2, l_self_modules_net_modules_2_modules_attention_modules_out_parameters_weight_, l_self_modules_net_modules_2_modules_attention_modules_out_parameters_bias_)
        flatten_2 = l_self_modules_net_modules_2_modules_attention_modules_out_parameters_weight_ = l_self_modules_net_modules_2_modules_attention_modules_out_parameters_bias_ = None
        add_5 = linear_10 + input_25
        linear_10 = input_25 = None
        x_2 = torch.nn.functional.layer_norm(add_5, (256,), l_self_modules_net_modules_2_modules_norm1_parameters_weight_, l_self_modules_net_modules_2_modules_norm1_parameters_bias_, 1e-12)
        add_5 = l_self_modules_net_modules_2_modules_norm1_parameters_weight_ = l_self_modules_net_modules_2_modules_norm1_parameters_bias_ = None
        input_26 = torch._C._nn.linear(x_2, l_self_modules_net_modules_2_modules_mlp_modules_0_parameters_weight_, l_self_modules_net_modules_2_modules_mlp_modules_0_parameters_bias_)
        l_self_modules_net_modules_2_modules_mlp_modules_0_parameters_weight_ = l_self_modules_net_modules_2_modules_mlp_modules_0_parameters_bias_ = None
        input_27 = torch._C._nn.gelu(input_26, approximate = 'none')
        input_26 = None
        input_28 = torch._C._nn.linear(input_27, l_self_modules_net_modules_2_modules_mlp_modules_2_parameters_weight_, l_self_modules_net_modules_2_modules_mlp_modules_2_parameters_bias_)
        input_27 = l_self_modules_net_modules_2_modules_mlp_modules_2_parameters_weight_ = l_self_modules_net_modules_2_modules_mlp_modules_2_parameters_bias_ = None
        add_6 = input_28 + x_2
        input_28 = x_2 = None
        input_29 = torch.nn.functional.layer_norm(add_6, (256,), l_self_modules_net_modules_2_modules_norm2_parameters_weight_, l_self_modules_net_modules_2_modules_norm2_parameters_bias_, 1e-12)
        add_6 = l_self_modules_net_modules_2_modules_norm2_parameters_weight_ = l_self_modules_net_modules_2_modules_norm2_parameters_bias_ = None
        linear_13 = torch._C._nn.linear(input_29, l_self_modules_net_modules_3_modules_attention_modules_qkv_parameters_weight_, l_self_modules_net_modules_3_modules_attention_modules_qkv_parameters_bias_)
        l_self_modules_net_modules_3_modules_attention_modules_qkv_parameters_weight_ = l_self_modules_net_modules_3_modules_attention_modules_qkv_parameters_bias_ = None
        view_3 = linear_13.view(1, 49, 3, 4, -1)
        linear_13 = None
        permute_3 = view_3.permute(2, 0, 3, 1, 4)
        view_3 = None
        query_3 = permute_3[0]
        key_3 = permute_3[1]
        value_3 = permute_3[2]
        permute_3 = None
        mixed_3 = torch._C._nn.scaled_dot_product_attention(query_3, key_3, value_3, None, is_causal = False)
        query_3 = key_3 = value_3 = None
        transpose_6 = mixed_3.transpose(1, 2)
        mixed_3 = None
        flatten_3 = transpose_6.flatten(2)
        transpose_6 = None
        linear_14 = torch._C._nn.linear(flatten_3, l_self_modules_net_modules_3_modules_attention_modules_out_parameters_weight_, l_self_modules_net_modules_3_modules_attention_modules_out_parameters_bias_)
        flatten_3 = l_self_modules_net_modules_3_modules_attention_modules_out_parameters_weight_ = l_self_modules_net_modules_3_modules_attention_modules_out_parameters_bias_ = None
        add_7 = linear_14 + input_29
        linear_14 = input_29 = None
        x_3 = torch.nn.functional.layer_norm(add_7, (256,), l_self_modules_net_modules_3_modules_norm1_parameters_weight_, l_self_modules_net_modules_3_modules_norm1_parameters_bias_, 1e-12)
        add_7 = l_self_modules_net_modules_3_modules_norm1_parameters_weight_ = l_self_modules_net_modules_3_modules_norm1_parameters_bias_ = None
        input_30 = torch._C._nn.linear(x_3, l_self_modules_net_modules_3_modules_mlp_modules_0_parameters_weight_, l_self_modules_net_modules_3_modules_mlp_modules_0_parameters_bias_)
        l_self_modules_net_modules_3_modules_mlp_modules_0_parameters_weight_ = l_self_modules_net_modules_3_modules_mlp_modules_0_parameters_bias_ = None
        input_31 = torch._C._nn.gelu(input_30, approximate = 'none')
        input_30 = None
        input_32 = torch._C._nn.linear(input_31, l_self_modules_net_modules_3_modules_mlp_modules_2_parameters_weight_, l_self_modules_net_modules_3_modules_mlp_modules_2_parameters_bias_)
        input_31 = l_self_modules_net_modules_3_modules_mlp_modules_2_parameters_weight_ = l_self_modules_net_modules_3_modules_mlp_modules_2_parameters_bias_ = None
        add_8 = input_32 + x_3
        input_32 = x_3 = None
        input_33 = torch.nn.functional.layer_norm(add_8, (256,), l_self_modules_net_modules_3_modules_norm2_parameters_weight_, l_self_modules_net_modules_3_modules_norm2_parameters_bias_, 1e-12)
        add_8 = l_self_modules_net_modules_3_modules_norm2_parameters_weight_ = l_self_modules_net_modules_3_modules_norm2_parameters_bias_ = None
        return (input_33,)
