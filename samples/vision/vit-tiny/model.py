import torch


class GraphModule(torch.nn.Module):
    def forward(
        self,
        L_self_parameters_token_: torch.nn.parameter.Parameter,
        L_x_: torch.Tensor,
        L_self_modules_patches_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_patches_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_parameters_positions_: torch.nn.parameter.Parameter,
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
        L_self_modules_net_modules_8_modules_body_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_8_modules_body_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_8_modules_body_modules_1_modules_qkv_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_8_modules_body_modules_1_modules_qkv_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_8_modules_body_modules_1_modules_out_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_8_modules_body_modules_1_modules_out_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_9_modules_body_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_9_modules_body_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_9_modules_body_modules_1_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_9_modules_body_modules_1_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_9_modules_body_modules_1_modules_2_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_9_modules_body_modules_1_modules_2_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_10_modules_body_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_10_modules_body_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_10_modules_body_modules_1_modules_qkv_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_10_modules_body_modules_1_modules_qkv_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_10_modules_body_modules_1_modules_out_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_10_modules_body_modules_1_modules_out_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_11_modules_body_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_11_modules_body_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_11_modules_body_modules_1_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_11_modules_body_modules_1_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_11_modules_body_modules_1_modules_2_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_11_modules_body_modules_1_modules_2_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_12_modules_body_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_12_modules_body_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_12_modules_body_modules_1_modules_qkv_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_12_modules_body_modules_1_modules_qkv_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_12_modules_body_modules_1_modules_out_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_12_modules_body_modules_1_modules_out_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_13_modules_body_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_13_modules_body_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_13_modules_body_modules_1_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_13_modules_body_modules_1_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_13_modules_body_modules_1_modules_2_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_13_modules_body_modules_1_modules_2_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_14_modules_body_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_14_modules_body_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_14_modules_body_modules_1_modules_qkv_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_14_modules_body_modules_1_modules_qkv_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_14_modules_body_modules_1_modules_out_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_14_modules_body_modules_1_modules_out_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_15_modules_body_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_15_modules_body_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_15_modules_body_modules_1_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_15_modules_body_modules_1_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_15_modules_body_modules_1_modules_2_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_15_modules_body_modules_1_modules_2_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_16_modules_body_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_16_modules_body_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_16_modules_body_modules_1_modules_qkv_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_16_modules_body_modules_1_modules_qkv_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_16_modules_body_modules_1_modules_out_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_16_modules_body_modules_1_modules_out_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_17_modules_body_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_17_modules_body_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_17_modules_body_modules_1_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_17_modules_body_modules_1_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_17_modules_body_modules_1_modules_2_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_17_modules_body_modules_1_modules_2_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_18_modules_body_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_18_modules_body_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_18_modules_body_modules_1_modules_qkv_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_18_modules_body_modules_1_modules_qkv_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_18_modules_body_modules_1_modules_out_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_18_modules_body_modules_1_modules_out_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_19_modules_body_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_19_modules_body_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_19_modules_body_modules_1_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_19_modules_body_modules_1_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_19_modules_body_modules_1_modules_2_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_19_modules_body_modules_1_modules_2_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_20_modules_body_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_20_modules_body_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_20_modules_body_modules_1_modules_qkv_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_20_modules_body_modules_1_modules_qkv_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_20_modules_body_modules_1_modules_out_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_20_modules_body_modules_1_modules_out_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_21_modules_body_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_21_modules_body_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_21_modules_body_modules_1_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_21_modules_body_modules_1_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_21_modules_body_modules_1_modules_2_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_21_modules_body_modules_1_modules_2_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_22_modules_body_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_22_modules_body_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_22_modules_body_modules_1_modules_qkv_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_22_modules_body_modules_1_modules_qkv_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_22_modules_body_modules_1_modules_out_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_22_modules_body_modules_1_modules_out_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_23_modules_body_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_23_modules_body_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_23_modules_body_modules_1_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_23_modules_body_modules_1_modules_0_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_23_modules_body_modules_1_modules_2_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_23_modules_body_modules_1_modules_2_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_24_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_24_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_head_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_head_parameters_bias_: torch.nn.parameter.Parameter,
    ):
        l_self_parameters_token_ = L_self_parameters_token_
        l_x_ = L_x_
        l_self_modules_patches_parameters_weight_ = L_self_modules_patches_parameters_weight_
        l_self_modules_patches_parameters_bias_ = L_self_modules_patches_parameters_bias_
        l_self_parameters_positions_ = L_self_parameters_positions_
        l_self_modules_net_modules_0_modules_body_modules_0_parameters_weight_ = (
            L_self_modules_net_modules_0_modules_body_modules_0_parameters_weight_
        )
        l_self_modules_net_modules_0_modules_body_modules_0_parameters_bias_ = (
            L_self_modules_net_modules_0_modules_body_modules_0_parameters_bias_
        )
        l_self_modules_net_modules_0_modules_body_modules_1_modules_qkv_parameters_weight_ = (
            L_self_modules_net_modules_0_modules_body_modules_1_modules_qkv_parameters_weight_
        )
        l_self_modules_net_modules_0_modules_body_modules_1_modules_qkv_parameters_bias_ = (
            L_self_modules_net_modules_0_modules_body_modules_1_modules_qkv_parameters_bias_
        )
        l_self_modules_net_modules_0_modules_body_modules_1_modules_out_parameters_weight_ = (
            L_self_modules_net_modules_0_modules_body_modules_1_modules_out_parameters_weight_
        )
        l_self_modules_net_modules_0_modules_body_modules_1_modules_out_parameters_bias_ = (
            L_self_modules_net_modules_0_modules_body_modules_1_modules_out_parameters_bias_
        )
        l_self_modules_net_modules_1_modules_body_modules_0_parameters_weight_ = (
            L_self_modules_net_modules_1_modules_body_modules_0_parameters_weight_
        )
        l_self_modules_net_modules_1_modules_body_modules_0_parameters_bias_ = (
            L_self_modules_net_modules_1_modules_body_modules_0_parameters_bias_
        )
        l_self_modules_net_modules_1_modules_body_modules_1_modules_0_parameters_weight_ = (
            L_self_modules_net_modules_1_modules_body_modules_1_modules_0_parameters_weight_
        )
        l_self_modules_net_modules_1_modules_body_modules_1_modules_0_parameters_bias_ = (
            L_self_modules_net_modules_1_modules_body_modules_1_modules_0_parameters_bias_
        )
        l_self_modules_net_modules_1_modules_body_modules_1_modules_2_parameters_weight_ = (
            L_self_modules_net_modules_1_modules_body_modules_1_modules_2_parameters_weight_
        )
        l_self_modules_net_modules_1_modules_body_modules_1_modules_2_parameters_bias_ = (
            L_self_modules_net_modules_1_modules_body_modules_1_modules_2_parameters_bias_
        )
        l_self_modules_net_modules_2_modules_body_modules_0_parameters_weight_ = (
            L_self_modules_net_modules_2_modules_body_modules_0_parameters_weight_
        )
        l_self_modules_net_modules_2_modules_body_modules_0_parameters_bias_ = (
            L_self_modules_net_modules_2_modules_body_modules_0_parameters_bias_
        )
        l_self_modules_net_modules_2_modules_body_modules_1_modules_qkv_parameters_weight_ = (
            L_self_modules_net_modules_2_modules_body_modules_1_modules_qkv_parameters_weight_
        )
        l_self_modules_net_modules_2_modules_body_modules_1_modules_qkv_parameters_bias_ = (
            L_self_modules_net_modules_2_modules_body_modules_1_modules_qkv_parameters_bias_
        )
        l_self_modules_net_modules_2_modules_body_modules_1_modules_out_parameters_weight_ = (
            L_self_modules_net_modules_2_modules_body_modules_1_modules_out_parameters_weight_
        )
        l_self_modules_net_modules_2_modules_body_modules_1_modules_out_parameters_bias_ = (
            L_self_modules_net_modules_2_modules_body_modules_1_modules_out_parameters_bias_
        )
        l_self_modules_net_modules_3_modules_body_modules_0_parameters_weight_ = (
            L_self_modules_net_modules_3_modules_body_modules_0_parameters_weight_
        )
        l_self_modules_net_modules_3_modules_body_modules_0_parameters_bias_ = (
            L_self_modules_net_modules_3_modules_body_modules_0_parameters_bias_
        )
        l_self_modules_net_modules_3_modules_body_modules_1_modules_0_parameters_weight_ = (
            L_self_modules_net_modules_3_modules_body_modules_1_modules_0_parameters_weight_
        )
        l_self_modules_net_modules_3_modules_body_modules_1_modules_0_parameters_bias_ = (
            L_self_modules_net_modules_3_modules_body_modules_1_modules_0_parameters_bias_
        )
        l_self_modules_net_modules_3_modules_body_modules_1_modules_2_parameters_weight_ = (
            L_self_modules_net_modules_3_modules_body_modules_1_modules_2_parameters_weight_
        )
        l_self_modules_net_modules_3_modules_body_modules_1_modules_2_parameters_bias_ = (
            L_self_modules_net_modules_3_modules_body_modules_1_modules_2_parameters_bias_
        )
        l_self_modules_net_modules_4_modules_body_modules_0_parameters_weight_ = (
            L_self_modules_net_modules_4_modules_body_modules_0_parameters_weight_
        )
        l_self_modules_net_modules_4_modules_body_modules_0_parameters_bias_ = (
            L_self_modules_net_modules_4_modules_body_modules_0_parameters_bias_
        )
        l_self_modules_net_modules_4_modules_body_modules_1_modules_qkv_parameters_weight_ = (
            L_self_modules_net_modules_4_modules_body_modules_1_modules_qkv_parameters_weight_
        )
        l_self_modules_net_modules_4_modules_body_modules_1_modules_qkv_parameters_bias_ = (
            L_self_modules_net_modules_4_modules_body_modules_1_modules_qkv_parameters_bias_
        )
        l_self_modules_net_modules_4_modules_body_modules_1_modules_out_parameters_weight_ = (
            L_self_modules_net_modules_4_modules_body_modules_1_modules_out_parameters_weight_
        )
        l_self_modules_net_modules_4_modules_body_modules_1_modules_out_parameters_bias_ = (
            L_self_modules_net_modules_4_modules_body_modules_1_modules_out_parameters_bias_
        )
        l_self_modules_net_modules_5_modules_body_modules_0_parameters_weight_ = (
            L_self_modules_net_modules_5_modules_body_modules_0_parameters_weight_
        )
        l_self_modules_net_modules_5_modules_body_modules_0_parameters_bias_ = (
            L_self_modules_net_modules_5_modules_body_modules_0_parameters_bias_
        )
        l_self_modules_net_modules_5_modules_body_modules_1_modules_0_parameters_weight_ = (
            L_self_modules_net_modules_5_modules_body_modules_1_modules_0_parameters_weight_
        )
        l_self_modules_net_modules_5_modules_body_modules_1_modules_0_parameters_bias_ = (
            L_self_modules_net_modules_5_modules_body_modules_1_modules_0_parameters_bias_
        )
        l_self_modules_net_modules_5_modules_body_modules_1_modules_2_parameters_weight_ = (
            L_self_modules_net_modules_5_modules_body_modules_1_modules_2_parameters_weight_
        )
        l_self_modules_net_modules_5_modules_body_modules_1_modules_2_parameters_bias_ = (
            L_self_modules_net_modules_5_modules_body_modules_1_modules_2_parameters_bias_
        )
        l_self_modules_net_modules_6_modules_body_modules_0_parameters_weight_ = (
            L_self_modules_net_modules_6_modules_body_modules_0_parameters_weight_
        )
        l_self_modules_net_modules_6_modules_body_modules_0_parameters_bias_ = (
            L_self_modules_net_modules_6_modules_body_modules_0_parameters_bias_
        )
        l_self_modules_net_modules_6_modules_body_modules_1_modules_qkv_parameters_weight_ = (
            L_self_modules_net_modules_6_modules_body_modules_1_modules_qkv_parameters_weight_
        )
        l_self_modules_net_modules_6_modules_body_modules_1_modules_qkv_parameters_bias_ = (
            L_self_modules_net_modules_6_modules_body_modules_1_modules_qkv_parameters_bias_
        )
        l_self_modules_net_modules_6_modules_body_modules_1_modules_out_parameters_weight_ = (
            L_self_modules_net_modules_6_modules_body_modules_1_modules_out_parameters_weight_
        )
        l_self_modules_net_modules_6_modules_body_modules_1_modules_out_parameters_bias_ = (
            L_self_modules_net_modules_6_modules_body_modules_1_modules_out_parameters_bias_
        )
        l_self_modules_net_modules_7_modules_body_modules_0_parameters_weight_ = (
            L_self_modules_net_modules_7_modules_body_modules_0_parameters_weight_
        )
        l_self_modules_net_modules_7_modules_body_modules_0_parameters_bias_ = (
            L_self_modules_net_modules_7_modules_body_modules_0_parameters_bias_
        )
        l_self_modules_net_modules_7_modules_body_modules_1_modules_0_parameters_weight_ = (
            L_self_modules_net_modules_7_modules_body_modules_1_modules_0_parameters_weight_
        )
        l_self_modules_net_modules_7_modules_body_modules_1_modules_0_parameters_bias_ = (
            L_self_modules_net_modules_7_modules_body_modules_1_modules_0_parameters_bias_
        )
        l_self_modules_net_modules_7_modules_body_modules_1_modules_2_parameters_weight_ = (
            L_self_modules_net_modules_7_modules_body_modules_1_modules_2_parameters_weight_
        )
        l_self_modules_net_modules_7_modules_body_modules_1_modules_2_parameters_bias_ = (
            L_self_modules_net_modules_7_modules_body_modules_1_modules_2_parameters_bias_
        )
        l_self_modules_net_modules_8_modules_body_modules_0_parameters_weight_ = (
            L_self_modules_net_modules_8_modules_body_modules_0_parameters_weight_
        )
        l_self_modules_net_modules_8_modules_body_modules_0_parameters_bias_ = (
            L_self_modules_net_modules_8_modules_body_modules_0_parameters_bias_
        )
        l_self_modules_net_modules_8_modules_body_modules_1_modules_qkv_parameters_weight_ = (
            L_self_modules_net_modules_8_modules_body_modules_1_modules_qkv_parameters_weight_
        )
        l_self_modules_net_modules_8_modules_body_modules_1_modules_qkv_parameters_bias_ = (
            L_self_modules_net_modules_8_modules_body_modules_1_modules_qkv_parameters_bias_
        )
        l_self_modules_net_modules_8_modules_body_modules_1_modules_out_parameters_weight_ = (
            L_self_modules_net_modules_8_modules_body_modules_1_modules_out_parameters_weight_
        )
        l_self_modules_net_modules_8_modules_body_modules_1_modules_out_parameters_bias_ = (
            L_self_modules_net_modules_8_modules_body_modules_1_modules_out_parameters_bias_
        )
        l_self_modules_net_modules_9_modules_body_modules_0_parameters_weight_ = (
            L_self_modules_net_modules_9_modules_body_modules_0_parameters_weight_
        )
        l_self_modules_net_modules_9_modules_body_modules_0_parameters_bias_ = (
            L_self_modules_net_modules_9_modules_body_modules_0_parameters_bias_
        )
        l_self_modules_net_modules_9_modules_body_modules_1_modules_0_parameters_weight_ = (
            L_self_modules_net_modules_9_modules_body_modules_1_modules_0_parameters_weight_
        )
        l_self_modules_net_modules_9_modules_body_modules_1_modules_0_parameters_bias_ = (
            L_self_modules_net_modules_9_modules_body_modules_1_modules_0_parameters_bias_
        )
        l_self_modules_net_modules_9_modules_body_modules_1_modules_2_parameters_weight_ = (
            L_self_modules_net_modules_9_modules_body_modules_1_modules_2_parameters_weight_
        )
        l_self_modules_net_modules_9_modules_body_modules_1_modules_2_parameters_bias_ = (
            L_self_modules_net_modules_9_modules_body_modules_1_modules_2_parameters_bias_
        )
        l_self_modules_net_modules_10_modules_body_modules_0_parameters_weight_ = (
            L_self_modules_net_modules_10_modules_body_modules_0_parameters_weight_
        )
        l_self_modules_net_modules_10_modules_body_modules_0_parameters_bias_ = (
            L_self_modules_net_modules_10_modules_body_modules_0_parameters_bias_
        )
        l_self_modules_net_modules_10_modules_body_modules_1_modules_qkv_parameters_weight_ = (
            L_self_modules_net_modules_10_modules_body_modules_1_modules_qkv_parameters_weight_
        )
        l_self_modules_net_modules_10_modules_body_modules_1_modules_qkv_parameters_bias_ = (
            L_self_modules_net_modules_10_modules_body_modules_1_modules_qkv_parameters_bias_
        )
        l_self_modules_net_modules_10_modules_body_modules_1_modules_out_parameters_weight_ = (
            L_self_modules_net_modules_10_modules_body_modules_1_modules_out_parameters_weight_
        )
        l_self_modules_net_modules_10_modules_body_modules_1_modules_out_parameters_bias_ = (
            L_self_modules_net_modules_10_modules_body_modules_1_modules_out_parameters_bias_
        )
        l_self_modules_net_modules_11_modules_body_modules_0_parameters_weight_ = (
            L_self_modules_net_modules_11_modules_body_modules_0_parameters_weight_
        )
        l_self_modules_net_modules_11_modules_body_modules_0_parameters_bias_ = (
            L_self_modules_net_modules_11_modules_body_modules_0_parameters_bias_
        )
        l_self_modules_net_modules_11_modules_body_modules_1_modules_0_parameters_weight_ = (
            L_self_modules_net_modules_11_modules_body_modules_1_modules_0_parameters_weight_
        )
        l_self_modules_net_modules_11_modules_body_modules_1_modules_0_parameters_bias_ = (
            L_self_modules_net_modules_11_modules_body_modules_1_modules_0_parameters_bias_
        )
        l_self_modules_net_modules_11_modules_body_modules_1_modules_2_parameters_weight_ = (
            L_self_modules_net_modules_11_modules_body_modules_1_modules_2_parameters_weight_
        )
        l_self_modules_net_modules_11_modules_body_modules_1_modules_2_parameters_bias_ = (
            L_self_modules_net_modules_11_modules_body_modules_1_modules_2_parameters_bias_
        )
        l_self_modules_net_modules_12_modules_body_modules_0_parameters_weight_ = (
            L_self_modules_net_modules_12_modules_body_modules_0_parameters_weight_
        )
        l_self_modules_net_modules_12_modules_body_modules_0_parameters_bias_ = (
            L_self_modules_net_modules_12_modules_body_modules_0_parameters_bias_
        )
        l_self_modules_net_modules_12_modules_body_modules_1_modules_qkv_parameters_weight_ = (
            L_self_modules_net_modules_12_modules_body_modules_1_modules_qkv_parameters_weight_
        )
        l_self_modules_net_modules_12_modules_body_modules_1_modules_qkv_parameters_bias_ = (
            L_self_modules_net_modules_12_modules_body_modules_1_modules_qkv_parameters_bias_
        )
        l_self_modules_net_modules_12_modules_body_modules_1_modules_out_parameters_weight_ = (
            L_self_modules_net_modules_12_modules_body_modules_1_modules_out_parameters_weight_
        )
        l_self_modules_net_modules_12_modules_body_modules_1_modules_out_parameters_bias_ = (
            L_self_modules_net_modules_12_modules_body_modules_1_modules_out_parameters_bias_
        )
        l_self_modules_net_modules_13_modules_body_modules_0_parameters_weight_ = (
            L_self_modules_net_modules_13_modules_body_modules_0_parameters_weight_
        )
        l_self_modules_net_modules_13_modules_body_modules_0_parameters_bias_ = (
            L_self_modules_net_modules_13_modules_body_modules_0_parameters_bias_
        )
        l_self_modules_net_modules_13_modules_body_modules_1_modules_0_parameters_weight_ = (
            L_self_modules_net_modules_13_modules_body_modules_1_modules_0_parameters_weight_
        )
        l_self_modules_net_modules_13_modules_body_modules_1_modules_0_parameters_bias_ = (
            L_self_modules_net_modules_13_modules_body_modules_1_modules_0_parameters_bias_
        )
        l_self_modules_net_modules_13_modules_body_modules_1_modules_2_parameters_weight_ = (
            L_self_modules_net_modules_13_modules_body_modules_1_modules_2_parameters_weight_
        )
        l_self_modules_net_modules_13_modules_body_modules_1_modules_2_parameters_bias_ = (
            L_self_modules_net_modules_13_modules_body_modules_1_modules_2_parameters_bias_
        )
        l_self_modules_net_modules_14_modules_body_modules_0_parameters_weight_ = (
            L_self_modules_net_modules_14_modules_body_modules_0_parameters_weight_
        )
        l_self_modules_net_modules_14_modules_body_modules_0_parameters_bias_ = (
            L_self_modules_net_modules_14_modules_body_modules_0_parameters_bias_
        )
        l_self_modules_net_modules_14_modules_body_modules_1_modules_qkv_parameters_weight_ = (
            L_self_modules_net_modules_14_modules_body_modules_1_modules_qkv_parameters_weight_
        )
        l_self_modules_net_modules_14_modules_body_modules_1_modules_qkv_parameters_bias_ = (
            L_self_modules_net_modules_14_modules_body_modules_1_modules_qkv_parameters_bias_
        )
        l_self_modules_net_modules_14_modules_body_modules_1_modules_out_parameters_weight_ = (
            L_self_modules_net_modules_14_modules_body_modules_1_modules_out_parameters_weight_
        )
        l_self_modules_net_modules_14_modules_body_modules_1_modules_out_parameters_bias_ = (
            L_self_modules_net_modules_14_modules_body_modules_1_modules_out_parameters_bias_
        )
        l_self_modules_net_modules_15_modules_body_modules_0_parameters_weight_ = (
            L_self_modules_net_modules_15_modules_body_modules_0_parameters_weight_
        )
        l_self_modules_net_modules_15_modules_body_modules_0_parameters_bias_ = (
            L_self_modules_net_modules_15_modules_body_modules_0_parameters_bias_
        )
        l_self_modules_net_modules_15_modules_body_modules_1_modules_0_parameters_weight_ = (
            L_self_modules_net_modules_15_modules_body_modules_1_modules_0_parameters_weight_
        )
        l_self_modules_net_modules_15_modules_body_modules_1_modules_0_parameters_bias_ = (
            L_self_modules_net_modules_15_modules_body_modules_1_modules_0_parameters_bias_
        )
        l_self_modules_net_modules_15_modules_body_modules_1_modules_2_parameters_weight_ = (
            L_self_modules_net_modules_15_modules_body_modules_1_modules_2_parameters_weight_
        )
        l_self_modules_net_modules_15_modules_body_modules_1_modules_2_parameters_bias_ = (
            L_self_modules_net_modules_15_modules_body_modules_1_modules_2_parameters_bias_
        )
        l_self_modules_net_modules_16_modules_body_modules_0_parameters_weight_ = (
            L_self_modules_net_modules_16_modules_body_modules_0_parameters_weight_
        )
        l_self_modules_net_modules_16_modules_body_modules_0_parameters_bias_ = (
            L_self_modules_net_modules_16_modules_body_modules_0_parameters_bias_
        )
        l_self_modules_net_modules_16_modules_body_modules_1_modules_qkv_parameters_weight_ = (
            L_self_modules_net_modules_16_modules_body_modules_1_modules_qkv_parameters_weight_
        )
        l_self_modules_net_modules_16_modules_body_modules_1_modules_qkv_parameters_bias_ = (
            L_self_modules_net_modules_16_modules_body_modules_1_modules_qkv_parameters_bias_
        )
        l_self_modules_net_modules_16_modules_body_modules_1_modules_out_parameters_weight_ = (
            L_self_modules_net_modules_16_modules_body_modules_1_modules_out_parameters_weight_
        )
        l_self_modules_net_modules_16_modules_body_modules_1_modules_out_parameters_bias_ = (
            L_self_modules_net_modules_16_modules_body_modules_1_modules_out_parameters_bias_
        )
        l_self_modules_net_modules_17_modules_body_modules_0_parameters_weight_ = (
            L_self_modules_net_modules_17_modules_body_modules_0_parameters_weight_
        )
        l_self_modules_net_modules_17_modules_body_modules_0_parameters_bias_ = (
            L_self_modules_net_modules_17_modules_body_modules_0_parameters_bias_
        )
        l_self_modules_net_modules_17_modules_body_modules_1_modules_0_parameters_weight_ = (
            L_self_modules_net_modules_17_modules_body_modules_1_modules_0_parameters_weight_
        )
        l_self_modules_net_modules_17_modules_body_modules_1_modules_0_parameters_bias_ = (
            L_self_modules_net_modules_17_modules_body_modules_1_modules_0_parameters_bias_
        )
        l_self_modules_net_modules_17_modules_body_modules_1_modules_2_parameters_weight_ = (
            L_self_modules_net_modules_17_modules_body_modules_1_modules_2_parameters_weight_
        )
        l_self_modules_net_modules_17_modules_body_modules_1_modules_2_parameters_bias_ = (
            L_self_modules_net_modules_17_modules_body_modules_1_modules_2_parameters_bias_
        )
        l_self_modules_net_modules_18_modules_body_modules_0_parameters_weight_ = (
            L_self_modules_net_modules_18_modules_body_modules_0_parameters_weight_
        )
        l_self_modules_net_modules_18_modules_body_modules_0_parameters_bias_ = (
            L_self_modules_net_modules_18_modules_body_modules_0_parameters_bias_
        )
        l_self_modules_net_modules_18_modules_body_modules_1_modules_qkv_parameters_weight_ = (
            L_self_modules_net_modules_18_modules_body_modules_1_modules_qkv_parameters_weight_
        )
        l_self_modules_net_modules_18_modules_body_modules_1_modules_qkv_parameters_bias_ = (
            L_self_modules_net_modules_18_modules_body_modules_1_modules_qkv_parameters_bias_
        )
        l_self_modules_net_modules_18_modules_body_modules_1_modules_out_parameters_weight_ = (
            L_self_modules_net_modules_18_modules_body_modules_1_modules_out_parameters_weight_
        )
        l_self_modules_net_modules_18_modules_body_modules_1_modules_out_parameters_bias_ = (
            L_self_modules_net_modules_18_modules_body_modules_1_modules_out_parameters_bias_
        )
        l_self_modules_net_modules_19_modules_body_modules_0_parameters_weight_ = (
            L_self_modules_net_modules_19_modules_body_modules_0_parameters_weight_
        )
        l_self_modules_net_modules_19_modules_body_modules_0_parameters_bias_ = (
            L_self_modules_net_modules_19_modules_body_modules_0_parameters_bias_
        )
        l_self_modules_net_modules_19_modules_body_modules_1_modules_0_parameters_weight_ = (
            L_self_modules_net_modules_19_modules_body_modules_1_modules_0_parameters_weight_
        )
        l_self_modules_net_modules_19_modules_body_modules_1_modules_0_parameters_bias_ = (
            L_self_modules_net_modules_19_modules_body_modules_1_modules_0_parameters_bias_
        )
        l_self_modules_net_modules_19_modules_body_modules_1_modules_2_parameters_weight_ = (
            L_self_modules_net_modules_19_modules_body_modules_1_modules_2_parameters_weight_
        )
        l_self_modules_net_modules_19_modules_body_modules_1_modules_2_parameters_bias_ = (
            L_self_modules_net_modules_19_modules_body_modules_1_modules_2_parameters_bias_
        )
        l_self_modules_net_modules_20_modules_body_modules_0_parameters_weight_ = (
            L_self_modules_net_modules_20_modules_body_modules_0_parameters_weight_
        )
        l_self_modules_net_modules_20_modules_body_modules_0_parameters_bias_ = (
            L_self_modules_net_modules_20_modules_body_modules_0_parameters_bias_
        )
        l_self_modules_net_modules_20_modules_body_modules_1_modules_qkv_parameters_weight_ = (
            L_self_modules_net_modules_20_modules_body_modules_1_modules_qkv_parameters_weight_
        )
        l_self_modules_net_modules_20_modules_body_modules_1_modules_qkv_parameters_bias_ = (
            L_self_modules_net_modules_20_modules_body_modules_1_modules_qkv_parameters_bias_
        )
        l_self_modules_net_modules_20_modules_body_modules_1_modules_out_parameters_weight_ = (
            L_self_modules_net_modules_20_modules_body_modules_1_modules_out_parameters_weight_
        )
        l_self_modules_net_modules_20_modules_body_modules_1_modules_out_parameters_bias_ = (
            L_self_modules_net_modules_20_modules_body_modules_1_modules_out_parameters_bias_
        )
        l_self_modules_net_modules_21_modules_body_modules_0_parameters_weight_ = (
            L_self_modules_net_modules_21_modules_body_modules_0_parameters_weight_
        )
        l_self_modules_net_modules_21_modules_body_modules_0_parameters_bias_ = (
            L_self_modules_net_modules_21_modules_body_modules_0_parameters_bias_
        )
        l_self_modules_net_modules_21_modules_body_modules_1_modules_0_parameters_weight_ = (
            L_self_modules_net_modules_21_modules_body_modules_1_modules_0_parameters_weight_
        )
        l_self_modules_net_modules_21_modules_body_modules_1_modules_0_parameters_bias_ = (
            L_self_modules_net_modules_21_modules_body_modules_1_modules_0_parameters_bias_
        )
        l_self_modules_net_modules_21_modules_body_modules_1_modules_2_parameters_weight_ = (
            L_self_modules_net_modules_21_modules_body_modules_1_modules_2_parameters_weight_
        )
        l_self_modules_net_modules_21_modules_body_modules_1_modules_2_parameters_bias_ = (
            L_self_modules_net_modules_21_modules_body_modules_1_modules_2_parameters_bias_
        )
        l_self_modules_net_modules_22_modules_body_modules_0_parameters_weight_ = (
            L_self_modules_net_modules_22_modules_body_modules_0_parameters_weight_
        )
        l_self_modules_net_modules_22_modules_body_modules_0_parameters_bias_ = (
            L_self_modules_net_modules_22_modules_body_modules_0_parameters_bias_
        )
        l_self_modules_net_modules_22_modules_body_modules_1_modules_qkv_parameters_weight_ = (
            L_self_modules_net_modules_22_modules_body_modules_1_modules_qkv_parameters_weight_
        )
        l_self_modules_net_modules_22_modules_body_modules_1_modules_qkv_parameters_bias_ = (
            L_self_modules_net_modules_22_modules_body_modules_1_modules_qkv_parameters_bias_
        )
        l_self_modules_net_modules_22_modules_body_modules_1_modules_out_parameters_weight_ = (
            L_self_modules_net_modules_22_modules_body_modules_1_modules_out_parameters_weight_
        )
        l_self_modules_net_modules_22_modules_body_modules_1_modules_out_parameters_bias_ = (
            L_self_modules_net_modules_22_modules_body_modules_1_modules_out_parameters_bias_
        )
        l_self_modules_net_modules_23_modules_body_modules_0_parameters_weight_ = (
            L_self_modules_net_modules_23_modules_body_modules_0_parameters_weight_
        )
        l_self_modules_net_modules_23_modules_body_modules_0_parameters_bias_ = (
            L_self_modules_net_modules_23_modules_body_modules_0_parameters_bias_
        )
        l_self_modules_net_modules_23_modules_body_modules_1_modules_0_parameters_weight_ = (
            L_self_modules_net_modules_23_modules_body_modules_1_modules_0_parameters_weight_
        )
        l_self_modules_net_modules_23_modules_body_modules_1_modules_0_parameters_bias_ = (
            L_self_modules_net_modules_23_modules_body_modules_1_modules_0_parameters_bias_
        )
        l_self_modules_net_modules_23_modules_body_modules_1_modules_2_parameters_weight_ = (
            L_self_modules_net_modules_23_modules_body_modules_1_modules_2_parameters_weight_
        )
        l_self_modules_net_modules_23_modules_body_modules_1_modules_2_parameters_bias_ = (
            L_self_modules_net_modules_23_modules_body_modules_1_modules_2_parameters_bias_
        )
        l_self_modules_net_modules_24_parameters_weight_ = L_self_modules_net_modules_24_parameters_weight_
        l_self_modules_net_modules_24_parameters_bias_ = L_self_modules_net_modules_24_parameters_bias_
        l_self_modules_head_parameters_weight_ = L_self_modules_head_parameters_weight_
        l_self_modules_head_parameters_bias_ = L_self_modules_head_parameters_bias_
        expand = l_self_parameters_token_.expand(1, -1, -1)
        l_self_parameters_token_ = None
        conv2d = torch.conv2d(
            l_x_,
            l_self_modules_patches_parameters_weight_,
            l_self_modules_patches_parameters_bias_,
            (16, 16),
            (0, 0),
            (1, 1),
            1,
        )
        l_x_ = l_self_modules_patches_parameters_weight_ = l_self_modules_patches_parameters_bias_ = None
        flatten = conv2d.flatten(2)
        conv2d = None
        transpose = flatten.transpose(1, 2)
        flatten = None
        x = torch.cat([expand, transpose], 1)
        expand = transpose = None
        add = x + l_self_parameters_positions_
        x = l_self_parameters_positions_ = None
        input_1 = torch.nn.functional.layer_norm(
            add,
            (192,),
            l_self_modules_net_modules_0_modules_body_modules_0_parameters_weight_,
            l_self_modules_net_modules_0_modules_body_modules_0_parameters_bias_,
            1e-05,
        )
        l_self_modules_net_modules_0_modules_body_modules_0_parameters_weight_ = (
            l_self_modules_net_modules_0_modules_body_modules_0_parameters_bias_
        ) = None
        linear = torch._C._nn.linear(
            input_1,
            l_self_modules_net_modules_0_modules_body_modules_1_modules_qkv_parameters_weight_,
            l_self_modules_net_modules_0_modules_body_modules_1_modules_qkv_parameters_bias_,
        )
        input_1 = l_self_modules_net_modules_0_modules_body_modules_1_modules_qkv_parameters_weight_ = (
            l_self_modules_net_modules_0_modules_body_modules_1_modules_qkv_parameters_bias_
        ) = None
        view = linear.view(1, 197, 3, 3, -1)
        linear = None
        permute = view.permute(2, 0, 3, 1, 4)
        view = None
        query = permute[0]
        key = permute[1]
        value = permute[2]
        permute = None
        mixed = torch._C._nn.scaled_dot_product_attention(query, key, value, None, is_causal=False)
        query = key = value = None
        transpose_1 = mixed.transpose(1, 2)
        mixed = None
        flatten_1 = transpose_1.flatten(2)
        transpose_1 = None
        input_2 = torch._C._nn.linear(
            flatten_1,
            l_self_modules_net_modules_0_modules_body_modules_1_modules_out_parameters_weight_,
            l_self_modules_net_modules_0_modules_body_modules_1_modules_out_parameters_bias_,
        )
        flatten_1 = l_self_modules_net_modules_0_modules_body_modules_1_modules_out_parameters_weight_ = (
            l_self_modules_net_modules_0_modules_body_modules_1_modules_out_parameters_bias_
        ) = None
        input_3 = input_2 + add
        input_2 = add = None
        input_4 = torch.nn.functional.layer_norm(
            input_3,
            (192,),
            l_self_modules_net_modules_1_modules_body_modules_0_parameters_weight_,
            l_self_modules_net_modules_1_modules_body_modules_0_parameters_bias_,
            1e-05,
        )
        l_self_modules_net_modules_1_modules_body_modules_0_parameters_weight_ = (
            l_self_modules_net_modules_1_modules_body_modules_0_parameters_bias_
        ) = None
        input_5 = torch._C._nn.linear(
            input_4,
            l_self_modules_net_modules_1_modules_body_modules_1_modules_0_parameters_weight_,
            l_self_modules_net_modules_1_modules_body_modules_1_modules_0_parameters_bias_,
        )
        input_4 = l_self_modules_net_modules_1_modules_body_modules_1_modules_0_parameters_weight_ = (
            l_self_modules_net_modules_1_modules_body_modules_1_modules_0_parameters_bias_
        ) = None
        input_6 = torch._C._nn.gelu(input_5, approximate="none")
        input_5 = None
        input_7 = torch._C._nn.linear(
            input_6,
            l_self_modules_net_modules_1_modules_body_modules_1_modules_2_parameters_weight_,
            l_self_modules_net_modules_1_modules_body_modules_1_modules_2_parameters_bias_,
        )
        input_6 = l_self_modules_net_modules_1_modules_body_modules_1_modules_2_parameters_weight_ = (
            l_self_modules_net_modules_1_modules_body_modules_1_modules_2_parameters_bias_
        ) = None
        input_8 = input_7 + input_3
        input_7 = input_3 = None
        input_9 = torch.nn.functional.layer_norm(
            input_8,
            (192,),
            l_self_modules_net_modules_2_modules_body_modules_0_parameters_weight_,
            l_self_modules_net_modules_2_modules_body_modules_0_parameters_bias_,
            1e-05,
        )
        l_self_modules_net_modules_2_modules_body_modules_0_parameters_weight_ = (
            l_self_modules_net_modules_2_modules_body_modules_0_parameters_bias_
        ) = None
        linear_4 = torch._C._nn.linear(
            input_9,
            l_self_modules_net_modules_2_modules_body_modules_1_modules_qkv_parameters_weight_,
            l_self_modules_net_modules_2_modules_body_modules_1_modules_qkv_parameters_bias_,
        )
        input_9 = l_self_modules_net_modules_2_modules_body_modules_1_modules_qkv_parameters_weight_ = (
            l_self_modules_net_modules_2_modules_body_modules_1_modules_qkv_parameters_bias_
        ) = None
        view_1 = linear_4.view(1, 197, 3, 3, -1)
        linear_4 = None
        permute_1 = view_1.permute(2, 0, 3, 1, 4)
        view_1 = None
        query_1 = permute_1[0]
        key_1 = permute_1[1]
        value_1 = permute_1[2]
        permute_1 = None
        mixed_1 = torch._C._nn.scaled_dot_product_attention(query_1, key_1, value_1, None, is_causal=False)
        query_1 = key_1 = value_1 = None
        transpose_2 = mixed_1.transpose(1, 2)
        mixed_1 = None
        flatten_2 = transpose_2.flatten(2)
        transpose_2 = None
        input_10 = torch._C._nn.linear(
            flatten_2,
            l_self_modules_net_modules_2_modules_body_modules_1_modules_out_parameters_weight_,
            l_self_modules_net_modules_2_modules_body_modules_1_modules_out_parameters_bias_,
        )
        flatten_2 = l_self_modules_net_modules_2_modules_body_modules_1_modules_out_parameters_weight_ = (
            l_self_modules_net_modules_2_modules_body_modules_1_modules_out_parameters_bias_
        ) = None
        input_11 = input_10 + input_8
        input_10 = input_8 = None
        input_12 = torch.nn.functional.layer_norm(
            input_11,
            (192,),
            l_self_modules_net_modules_3_modules_body_modules_0_parameters_weight_,
            l_self_modules_net_modules_3_modules_body_modules_0_parameters_bias_,
            1e-05,
        )
        l_self_modules_net_modules_3_modules_body_modules_0_parameters_weight_ = (
            l_self_modules_net_modules_3_modules_body_modules_0_parameters_bias_
        ) = None
        input_13 = torch._C._nn.linear(
            input_12,
            l_self_modules_net_modules_3_modules_body_modules_1_modules_0_parameters_weight_,
            l_self_modules_net_modules_3_modules_body_modules_1_modules_0_parameters_bias_,
        )
        input_12 = l_self_modules_net_modules_3_modules_body_modules_1_modules_0_parameters_weight_ = (
            l_self_modules_net_modules_3_modules_body_modules_1_modules_0_parameters_bias_
        ) = None
        input_14 = torch._C._nn.gelu(input_13, approximate="none")
        input_13 = None
        input_15 = torch._C._nn.linear(
            input_14,
            l_self_modules_net_modules_3_modules_body_modules_1_modules_2_parameters_weight_,
            l_self_modules_net_modules_3_modules_body_modules_1_modules_2_parameters_bias_,
        )
        input_14 = l_self_modules_net_modules_3_modules_body_modules_1_modules_2_parameters_weight_ = (
            l_self_modules_net_modules_3_modules_body_modules_1_modules_2_parameters_bias_
        ) = None
        input_16 = input_15 + input_11
        input_15 = input_11 = None
        input_17 = torch.nn.functional.layer_norm(
            input_16,
            (192,),
            l_self_modules_net_modules_4_modules_body_modules_0_parameters_weight_,
            l_self_modules_net_modules_4_modules_body_modules_0_parameters_bias_,
            1e-05,
        )
        l_self_modules_net_modules_4_modules_body_modules_0_parameters_weight_ = (
            l_self_modules_net_modules_4_modules_body_modules_0_parameters_bias_
        ) = None
        linear_8 = torch._C._nn.linear(
            input_17,
            l_self_modules_net_modules_4_modules_body_modules_1_modules_qkv_parameters_weight_,
            l_self_modules_net_modules_4_modules_body_modules_1_modules_qkv_parameters_bias_,
        )
        input_17 = l_self_modules_net_modules_4_modules_body_modules_1_modules_qkv_parameters_weight_ = (
            l_self_modules_net_modules_4_modules_body_modules_1_modules_qkv_parameters_bias_
        ) = None
        view_2 = linear_8.view(1, 197, 3, 3, -1)
        linear_8 = None
        permute_2 = view_2.permute(2, 0, 3, 1, 4)
        view_2 = None
        query_2 = permute_2[0]
        key_2 = permute_2[1]
        value_2 = permute_2[2]
        permute_2 = None
        mixed_2 = torch._C._nn.scaled_dot_product_attention(query_2, key_2, value_2, None, is_causal=False)
        query_2 = key_2 = value_2 = None
        transpose_3 = mixed_2.transpose(1, 2)
        mixed_2 = None
        flatten_3 = transpose_3.flatten(2)
        transpose_3 = None
        input_18 = torch._C._nn.linear(
            flatten_3,
            l_self_modules_net_modules_4_modules_body_modules_1_modules_out_parameters_weight_,
            l_self_modules_net_modules_4_modules_body_modules_1_modules_out_parameters_bias_,
        )
        flatten_3 = l_self_modules_net_modules_4_modules_body_modules_1_modules_out_parameters_weight_ = (
            l_self_modules_net_modules_4_modules_body_modules_1_modules_out_parameters_bias_
        ) = None
        input_19 = input_18 + input_16
        input_18 = input_16 = None
        input_20 = torch.nn.functional.layer_norm(
            input_19,
            (192,),
            l_self_modules_net_modules_5_modules_body_modules_0_parameters_weight_,
            l_self_modules_net_modules_5_modules_body_modules_0_parameters_bias_,
            1e-05,
        )
        l_self_modules_net_modules_5_modules_body_modules_0_parameters_weight_ = (
            l_self_modules_net_modules_5_modules_body_modules_0_parameters_bias_
        ) = None
        input_21 = torch._C._nn.linear(
            input_20,
            l_self_modules_net_modules_5_modules_body_modules_1_modules_0_parameters_weight_,
            l_self_modules_net_modules_5_modules_body_modules_1_modules_0_parameters_bias_,
        )
        input_20 = l_self_modules_net_modules_5_modules_body_modules_1_modules_0_parameters_weight_ = (
            l_self_modules_net_modules_5_modules_body_modules_1_modules_0_parameters_bias_
        ) = None
        input_22 = torch._C._nn.gelu(input_21, approximate="none")
        input_21 = None
        input_23 = torch._C._nn.linear(
            input_22,
            l_self_modules_net_modules_5_modules_body_modules_1_modules_2_parameters_weight_,
            l_self_modules_net_modules_5_modules_body_modules_1_modules_2_parameters_bias_,
        )
        input_22 = l_self_modules_net_modules_5_modules_body_modules_1_modules_2_parameters_weight_ = (
            l_self_modules_net_modules_5_modules_body_modules_1_modules_2_parameters_bias_
        ) = None
        input_24 = input_23 + input_19
        input_23 = input_19 = None
        input_25 = torch.nn.functional.layer_norm(
            input_24,
            (192,),
            l_self_modules_net_modules_6_modules_body_modules_0_parameters_weight_,
            l_self_modules_net_modules_6_modules_body_modules_0_parameters_bias_,
            1e-05,
        )
        l_self_modules_net_modules_6_modules_body_modules_0_parameters_weight_ = (
            l_self_modules_net_modules_6_modules_body_modules_0_parameters_bias_
        ) = None
        linear_12 = torch._C._nn.linear(
            input_25,
            l_self_modules_net_modules_6_modules_body_modules_1_modules_qkv_parameters_weight_,
            l_self_modules_net_modules_6_modules_body_modules_1_modules_qkv_parameters_bias_,
        )
        input_25 = l_self_modules_net_modules_6_modules_body_modules_1_modules_qkv_parameters_weight_ = (
            l_self_modules_net_modules_6_modules_body_modules_1_modules_qkv_parameters_bias_
        ) = None
        view_3 = linear_12.view(1, 197, 3, 3, -1)
        linear_12 = None
        permute_3 = view_3.permute(2, 0, 3, 1, 4)
        view_3 = None
        query_3 = permute_3[0]
        key_3 = permute_3[1]
        value_3 = permute_3[2]
        permute_3 = None
        mixed_3 = torch._C._nn.scaled_dot_product_attention(query_3, key_3, value_3, None, is_causal=False)
        query_3 = key_3 = value_3 = None
        transpose_4 = mixed_3.transpose(1, 2)
        mixed_3 = None
        flatten_4 = transpose_4.flatten(2)
        transpose_4 = None
        input_26 = torch._C._nn.linear(
            flatten_4,
            l_self_modules_net_modules_6_modules_body_modules_1_modules_out_parameters_weight_,
            l_self_modules_net_modules_6_modules_body_modules_1_modules_out_parameters_bias_,
        )
        flatten_4 = l_self_modules_net_modules_6_modules_body_modules_1_modules_out_parameters_weight_ = (
            l_self_modules_net_modules_6_modules_body_modules_1_modules_out_parameters_bias_
        ) = None
        input_27 = input_26 + input_24
        input_26 = input_24 = None
        input_28 = torch.nn.functional.layer_norm(
            input_27,
            (192,),
            l_self_modules_net_modules_7_modules_body_modules_0_parameters_weight_,
            l_self_modules_net_modules_7_modules_body_modules_0_parameters_bias_,
            1e-05,
        )
        l_self_modules_net_modules_7_modules_body_modules_0_parameters_weight_ = (
            l_self_modules_net_modules_7_modules_body_modules_0_parameters_bias_
        ) = None
        input_29 = torch._C._nn.linear(
            input_28,
            l_self_modules_net_modules_7_modules_body_modules_1_modules_0_parameters_weight_,
            l_self_modules_net_modules_7_modules_body_modules_1_modules_0_parameters_bias_,
        )
        input_28 = l_self_modules_net_modules_7_modules_body_modules_1_modules_0_parameters_weight_ = (
            l_self_modules_net_modules_7_modules_body_modules_1_modules_0_parameters_bias_
        ) = None
        input_30 = torch._C._nn.gelu(input_29, approximate="none")
        input_29 = None
        input_31 = torch._C._nn.linear(
            input_30,
            l_self_modules_net_modules_7_modules_body_modules_1_modules_2_parameters_weight_,
            l_self_modules_net_modules_7_modules_body_modules_1_modules_2_parameters_bias_,
        )
        input_30 = l_self_modules_net_modules_7_modules_body_modules_1_modules_2_parameters_weight_ = (
            l_self_modules_net_modules_7_modules_body_modules_1_modules_2_parameters_bias_
        ) = None
        input_32 = input_31 + input_27
        input_31 = input_27 = None
        input_33 = torch.nn.functional.layer_norm(
            input_32,
            (192,),
            l_self_modules_net_modules_8_modules_body_modules_0_parameters_weight_,
            l_self_modules_net_modules_8_modules_body_modules_0_parameters_bias_,
            1e-05,
        )
        l_self_modules_net_modules_8_modules_body_modules_0_parameters_weight_ = (
            l_self_modules_net_modules_8_modules_body_modules_0_parameters_bias_
        ) = None
        linear_16 = torch._C._nn.linear(
            input_33,
            l_self_modules_net_modules_8_modules_body_modules_1_modules_qkv_parameters_weight_,
            l_self_modules_net_modules_8_modules_body_modules_1_modules_qkv_parameters_bias_,
        )
        input_33 = l_self_modules_net_modules_8_modules_body_modules_1_modules_qkv_parameters_weight_ = (
            l_self_modules_net_modules_8_modules_body_modules_1_modules_qkv_parameters_bias_
        ) = None
        view_4 = linear_16.view(1, 197, 3, 3, -1)
        linear_16 = None
        permute_4 = view_4.permute(2, 0, 3, 1, 4)
        view_4 = None
        query_4 = permute_4[0]
        key_4 = permute_4[1]
        value_4 = permute_4[2]
        permute_4 = None
        mixed_4 = torch._C._nn.scaled_dot_product_attention(query_4, key_4, value_4, None, is_causal=False)
        query_4 = key_4 = value_4 = None
        transpose_5 = mixed_4.transpose(1, 2)
        mixed_4 = None
        flatten_5 = transpose_5.flatten(2)
        transpose_5 = None
        input_34 = torch._C._nn.linear(
            flatten_5,
            l_self_modules_net_modules_8_modules_body_modules_1_modules_out_parameters_weight_,
            l_self_modules_net_modules_8_modules_body_modules_1_modules_out_parameters_bias_,
        )
        flatten_5 = l_self_modules_net_modules_8_modules_body_modules_1_modules_out_parameters_weight_ = (
            l_self_modules_net_modules_8_modules_body_modules_1_modules_out_parameters_bias_
        ) = None
        input_35 = input_34 + input_32
        input_34 = input_32 = None
        input_36 = torch.nn.functional.layer_norm(
            input_35,
            (192,),
            l_self_modules_net_modules_9_modules_body_modules_0_parameters_weight_,
            l_self_modules_net_modules_9_modules_body_modules_0_parameters_bias_,
            1e-05,
        )
        l_self_modules_net_modules_9_modules_body_modules_0_parameters_weight_ = (
            l_self_modules_net_modules_9_modules_body_modules_0_parameters_bias_
        ) = None
        input_37 = torch._C._nn.linear(
            input_36,
            l_self_modules_net_modules_9_modules_body_modules_1_modules_0_parameters_weight_,
            l_self_modules_net_modules_9_modules_body_modules_1_modules_0_parameters_bias_,
        )
        input_36 = l_self_modules_net_modules_9_modules_body_modules_1_modules_0_parameters_weight_ = (
            l_self_modules_net_modules_9_modules_body_modules_1_modules_0_parameters_bias_
        ) = None
        input_38 = torch._C._nn.gelu(input_37, approximate="none")
        input_37 = None
        input_39 = torch._C._nn.linear(
            input_38,
            l_self_modules_net_modules_9_modules_body_modules_1_modules_2_parameters_weight_,
            l_self_modules_net_modules_9_modules_body_modules_1_modules_2_parameters_bias_,
        )
        input_38 = l_self_modules_net_modules_9_modules_body_modules_1_modules_2_parameters_weight_ = (
            l_self_modules_net_modules_9_modules_body_modules_1_modules_2_parameters_bias_
        ) = None
        input_40 = input_39 + input_35
        input_39 = input_35 = None
        input_41 = torch.nn.functional.layer_norm(
            input_40,
            (192,),
            l_self_modules_net_modules_10_modules_body_modules_0_parameters_weight_,
            l_self_modules_net_modules_10_modules_body_modules_0_parameters_bias_,
            1e-05,
        )
        l_self_modules_net_modules_10_modules_body_modules_0_parameters_weight_ = (
            l_self_modules_net_modules_10_modules_body_modules_0_parameters_bias_
        ) = None
        linear_20 = torch._C._nn.linear(
            input_41,
            l_self_modules_net_modules_10_modules_body_modules_1_modules_qkv_parameters_weight_,
            l_self_modules_net_modules_10_modules_body_modules_1_modules_qkv_parameters_bias_,
        )
        input_41 = l_self_modules_net_modules_10_modules_body_modules_1_modules_qkv_parameters_weight_ = (
            l_self_modules_net_modules_10_modules_body_modules_1_modules_qkv_parameters_bias_
        ) = None
        view_5 = linear_20.view(1, 197, 3, 3, -1)
        linear_20 = None
        permute_5 = view_5.permute(2, 0, 3, 1, 4)
        view_5 = None
        query_5 = permute_5[0]
        key_5 = permute_5[1]
        value_5 = permute_5[2]
        permute_5 = None
        mixed_5 = torch._C._nn.scaled_dot_product_attention(query_5, key_5, value_5, None, is_causal=False)
        query_5 = key_5 = value_5 = None
        transpose_6 = mixed_5.transpose(1, 2)
        mixed_5 = None
        flatten_6 = transpose_6.flatten(2)
        transpose_6 = None
        input_42 = torch._C._nn.linear(
            flatten_6,
            l_self_modules_net_modules_10_modules_body_modules_1_modules_out_parameters_weight_,
            l_self_modules_net_modules_10_modules_body_modules_1_modules_out_parameters_bias_,
        )
        flatten_6 = l_self_modules_net_modules_10_modules_body_modules_1_modules_out_parameters_weight_ = (
            l_self_modules_net_modules_10_modules_body_modules_1_modules_out_parameters_bias_
        ) = None
        input_43 = input_42 + input_40
        input_42 = input_40 = None
        input_44 = torch.nn.functional.layer_norm(
            input_43,
            (192,),
            l_self_modules_net_modules_11_modules_body_modules_0_parameters_weight_,
            l_self_modules_net_modules_11_modules_body_modules_0_parameters_bias_,
            1e-05,
        )
        l_self_modules_net_modules_11_modules_body_modules_0_parameters_weight_ = (
            l_self_modules_net_modules_11_modules_body_modules_0_parameters_bias_
        ) = None
        input_45 = torch._C._nn.linear(
            input_44,
            l_self_modules_net_modules_11_modules_body_modules_1_modules_0_parameters_weight_,
            l_self_modules_net_modules_11_modules_body_modules_1_modules_0_parameters_bias_,
        )
        input_44 = l_self_modules_net_modules_11_modules_body_modules_1_modules_0_parameters_weight_ = (
            l_self_modules_net_modules_11_modules_body_modules_1_modules_0_parameters_bias_
        ) = None
        input_46 = torch._C._nn.gelu(input_45, approximate="none")
        input_45 = None
        input_47 = torch._C._nn.linear(
            input_46,
            l_self_modules_net_modules_11_modules_body_modules_1_modules_2_parameters_weight_,
            l_self_modules_net_modules_11_modules_body_modules_1_modules_2_parameters_bias_,
        )
        input_46 = l_self_modules_net_modules_11_modules_body_modules_1_modules_2_parameters_weight_ = (
            l_self_modules_net_modules_11_modules_body_modules_1_modules_2_parameters_bias_
        ) = None
        input_48 = input_47 + input_43
        input_47 = input_43 = None
        input_49 = torch.nn.functional.layer_norm(
            input_48,
            (192,),
            l_self_modules_net_modules_12_modules_body_modules_0_parameters_weight_,
            l_self_modules_net_modules_12_modules_body_modules_0_parameters_bias_,
            1e-05,
        )
        l_self_modules_net_modules_12_modules_body_modules_0_parameters_weight_ = (
            l_self_modules_net_modules_12_modules_body_modules_0_parameters_bias_
        ) = None
        linear_24 = torch._C._nn.linear(
            input_49,
            l_self_modules_net_modules_12_modules_body_modules_1_modules_qkv_parameters_weight_,
            l_self_modules_net_modules_12_modules_body_modules_1_modules_qkv_parameters_bias_,
        )
        input_49 = l_self_modules_net_modules_12_modules_body_modules_1_modules_qkv_parameters_weight_ = (
            l_self_modules_net_modules_12_modules_body_modules_1_modules_qkv_parameters_bias_
        ) = None
        view_6 = linear_24.view(1, 197, 3, 3, -1)
        linear_24 = None
        permute_6 = view_6.permute(2, 0, 3, 1, 4)
        view_6 = None
        query_6 = permute_6[0]
        key_6 = permute_6[1]
        value_6 = permute_6[2]
        permute_6 = None
        mixed_6 = torch._C._nn.scaled_dot_product_attention(query_6, key_6, value_6, None, is_causal=False)
        query_6 = key_6 = value_6 = None
        transpose_7 = mixed_6.transpose(1, 2)
        mixed_6 = None
        flatten_7 = transpose_7.flatten(2)
        transpose_7 = None
        input_50 = torch._C._nn.linear(
            flatten_7,
            l_self_modules_net_modules_12_modules_body_modules_1_modules_out_parameters_weight_,
            l_self_modules_net_modules_12_modules_body_modules_1_modules_out_parameters_bias_,
        )
        flatten_7 = l_self_modules_net_modules_12_modules_body_modules_1_modules_out_parameters_weight_ = (
            l_self_modules_net_modules_12_modules_body_modules_1_modules_out_parameters_bias_
        ) = None
        input_51 = input_50 + input_48
        input_50 = input_48 = None
        input_52 = torch.nn.functional.layer_norm(
            input_51,
            (192,),
            l_self_modules_net_modules_13_modules_body_modules_0_parameters_weight_,
            l_self_modules_net_modules_13_modules_body_modules_0_parameters_bias_,
            1e-05,
        )
        l_self_modules_net_modules_13_modules_body_modules_0_parameters_weight_ = (
            l_self_modules_net_modules_13_modules_body_modules_0_parameters_bias_
        ) = None
        input_53 = torch._C._nn.linear(
            input_52,
            l_self_modules_net_modules_13_modules_body_modules_1_modules_0_parameters_weight_,
            l_self_modules_net_modules_13_modules_body_modules_1_modules_0_parameters_bias_,
        )
        input_52 = l_self_modules_net_modules_13_modules_body_modules_1_modules_0_parameters_weight_ = (
            l_self_modules_net_modules_13_modules_body_modules_1_modules_0_parameters_bias_
        ) = None
        input_54 = torch._C._nn.gelu(input_53, approximate="none")
        input_53 = None
        input_55 = torch._C._nn.linear(
            input_54,
            l_self_modules_net_modules_13_modules_body_modules_1_modules_2_parameters_weight_,
            l_self_modules_net_modules_13_modules_body_modules_1_modules_2_parameters_bias_,
        )
        input_54 = l_self_modules_net_modules_13_modules_body_modules_1_modules_2_parameters_weight_ = (
            l_self_modules_net_modules_13_modules_body_modules_1_modules_2_parameters_bias_
        ) = None
        input_56 = input_55 + input_51
        input_55 = input_51 = None
        input_57 = torch.nn.functional.layer_norm(
            input_56,
            (192,),
            l_self_modules_net_modules_14_modules_body_modules_0_parameters_weight_,
            l_self_modules_net_modules_14_modules_body_modules_0_parameters_bias_,
            1e-05,
        )
        l_self_modules_net_modules_14_modules_body_modules_0_parameters_weight_ = (
            l_self_modules_net_modules_14_modules_body_modules_0_parameters_bias_
        ) = None
        linear_28 = torch._C._nn.linear(
            input_57,
            l_self_modules_net_modules_14_modules_body_modules_1_modules_qkv_parameters_weight_,
            l_self_modules_net_modules_14_modules_body_modules_1_modules_qkv_parameters_bias_,
        )
        input_57 = l_self_modules_net_modules_14_modules_body_modules_1_modules_qkv_parameters_weight_ = (
            l_self_modules_net_modules_14_modules_body_modules_1_modules_qkv_parameters_bias_
        ) = None
        view_7 = linear_28.view(1, 197, 3, 3, -1)
        linear_28 = None
        permute_7 = view_7.permute(2, 0, 3, 1, 4)
        view_7 = None
        query_7 = permute_7[0]
        key_7 = permute_7[1]
        value_7 = permute_7[2]
        permute_7 = None
        mixed_7 = torch._C._nn.scaled_dot_product_attention(query_7, key_7, value_7, None, is_causal=False)
        query_7 = key_7 = value_7 = None
        transpose_8 = mixed_7.transpose(1, 2)
        mixed_7 = None
        flatten_8 = transpose_8.flatten(2)
        transpose_8 = None
        input_58 = torch._C._nn.linear(
            flatten_8,
            l_self_modules_net_modules_14_modules_body_modules_1_modules_out_parameters_weight_,
            l_self_modules_net_modules_14_modules_body_modules_1_modules_out_parameters_bias_,
        )
        flatten_8 = l_self_modules_net_modules_14_modules_body_modules_1_modules_out_parameters_weight_ = (
            l_self_modules_net_modules_14_modules_body_modules_1_modules_out_parameters_bias_
        ) = None
        input_59 = input_58 + input_56
        input_58 = input_56 = None
        input_60 = torch.nn.functional.layer_norm(
            input_59,
            (192,),
            l_self_modules_net_modules_15_modules_body_modules_0_parameters_weight_,
            l_self_modules_net_modules_15_modules_body_modules_0_parameters_bias_,
            1e-05,
        )
        l_self_modules_net_modules_15_modules_body_modules_0_parameters_weight_ = (
            l_self_modules_net_modules_15_modules_body_modules_0_parameters_bias_
        ) = None
        input_61 = torch._C._nn.linear(
            input_60,
            l_self_modules_net_modules_15_modules_body_modules_1_modules_0_parameters_weight_,
            l_self_modules_net_modules_15_modules_body_modules_1_modules_0_parameters_bias_,
        )
        input_60 = l_self_modules_net_modules_15_modules_body_modules_1_modules_0_parameters_weight_ = (
            l_self_modules_net_modules_15_modules_body_modules_1_modules_0_parameters_bias_
        ) = None
        input_62 = torch._C._nn.gelu(input_61, approximate="none")
        input_61 = None
        input_63 = torch._C._nn.linear(
            input_62,
            l_self_modules_net_modules_15_modules_body_modules_1_modules_2_parameters_weight_,
            l_self_modules_net_modules_15_modules_body_modules_1_modules_2_parameters_bias_,
        )
        input_62 = l_self_modules_net_modules_15_modules_body_modules_1_modules_2_parameters_weight_ = (
            l_self_modules_net_modules_15_modules_body_modules_1_modules_2_parameters_bias_
        ) = None
        input_64 = input_63 + input_59
        input_63 = input_59 = None
        input_65 = torch.nn.functional.layer_norm(
            input_64,
            (192,),
            l_self_modules_net_modules_16_modules_body_modules_0_parameters_weight_,
            l_self_modules_net_modules_16_modules_body_modules_0_parameters_bias_,
            1e-05,
        )
        l_self_modules_net_modules_16_modules_body_modules_0_parameters_weight_ = (
            l_self_modules_net_modules_16_modules_body_modules_0_parameters_bias_
        ) = None
        linear_32 = torch._C._nn.linear(
            input_65,
            l_self_modules_net_modules_16_modules_body_modules_1_modules_qkv_parameters_weight_,
            l_self_modules_net_modules_16_modules_body_modules_1_modules_qkv_parameters_bias_,
        )
        input_65 = l_self_modules_net_modules_16_modules_body_modules_1_modules_qkv_parameters_weight_ = (
            l_self_modules_net_modules_16_modules_body_modules_1_modules_qkv_parameters_bias_
        ) = None
        view_8 = linear_32.view(1, 197, 3, 3, -1)
        linear_32 = None
        permute_8 = view_8.permute(2, 0, 3, 1, 4)
        view_8 = None
        query_8 = permute_8[0]
        key_8 = permute_8[1]
        value_8 = permute_8[2]
        permute_8 = None
        mixed_8 = torch._C._nn.scaled_dot_product_attention(query_8, key_8, value_8, None, is_causal=False)
        query_8 = key_8 = value_8 = None
        transpose_9 = mixed_8.transpose(1, 2)
        mixed_8 = None
        flatten_9 = transpose_9.flatten(2)
        transpose_9 = None
        input_66 = torch._C._nn.linear(
            flatten_9,
            l_self_modules_net_modules_16_modules_body_modules_1_modules_out_parameters_weight_,
            l_self_modules_net_modules_16_modules_body_modules_1_modules_out_parameters_bias_,
        )
        flatten_9 = l_self_modules_net_modules_16_modules_body_modules_1_modules_out_parameters_weight_ = (
            l_self_modules_net_modules_16_modules_body_modules_1_modules_out_parameters_bias_
        ) = None
        input_67 = input_66 + input_64
        input_66 = input_64 = None
        input_68 = torch.nn.functional.layer_norm(
            input_67,
            (192,),
            l_self_modules_net_modules_17_modules_body_modules_0_parameters_weight_,
            l_self_modules_net_modules_17_modules_body_modules_0_parameters_bias_,
            1e-05,
        )
        l_self_modules_net_modules_17_modules_body_modules_0_parameters_weight_ = (
            l_self_modules_net_modules_17_modules_body_modules_0_parameters_bias_
        ) = None
        input_69 = torch._C._nn.linear(
            input_68,
            l_self_modules_net_modules_17_modules_body_modules_1_modules_0_parameters_weight_,
            l_self_modules_net_modules_17_modules_body_modules_1_modules_0_parameters_bias_,
        )
        input_68 = l_self_modules_net_modules_17_modules_body_modules_1_modules_0_parameters_weight_ = (
            l_self_modules_net_modules_17_modules_body_modules_1_modules_0_parameters_bias_
        ) = None
        input_70 = torch._C._nn.gelu(input_69, approximate="none")
        input_69 = None
        input_71 = torch._C._nn.linear(
            input_70,
            l_self_modules_net_modules_17_modules_body_modules_1_modules_2_parameters_weight_,
            l_self_modules_net_modules_17_modules_body_modules_1_modules_2_parameters_bias_,
        )
        input_70 = l_self_modules_net_modules_17_modules_body_modules_1_modules_2_parameters_weight_ = (
            l_self_modules_net_modules_17_modules_body_modules_1_modules_2_parameters_bias_
        ) = None
        input_72 = input_71 + input_67
        input_71 = input_67 = None
        input_73 = torch.nn.functional.layer_norm(
            input_72,
            (192,),
            l_self_modules_net_modules_18_modules_body_modules_0_parameters_weight_,
            l_self_modules_net_modules_18_modules_body_modules_0_parameters_bias_,
            1e-05,
        )
        l_self_modules_net_modules_18_modules_body_modules_0_parameters_weight_ = (
            l_self_modules_net_modules_18_modules_body_modules_0_parameters_bias_
        ) = None
        linear_36 = torch._C._nn.linear(
            input_73,
            l_self_modules_net_modules_18_modules_body_modules_1_modules_qkv_parameters_weight_,
            l_self_modules_net_modules_18_modules_body_modules_1_modules_qkv_parameters_bias_,
        )
        input_73 = l_self_modules_net_modules_18_modules_body_modules_1_modules_qkv_parameters_weight_ = (
            l_self_modules_net_modules_18_modules_body_modules_1_modules_qkv_parameters_bias_
        ) = None
        view_9 = linear_36.view(1, 197, 3, 3, -1)
        linear_36 = None
        permute_9 = view_9.permute(2, 0, 3, 1, 4)
        view_9 = None
        query_9 = permute_9[0]
        key_9 = permute_9[1]
        value_9 = permute_9[2]
        permute_9 = None
        mixed_9 = torch._C._nn.scaled_dot_product_attention(query_9, key_9, value_9, None, is_causal=False)
        query_9 = key_9 = value_9 = None
        transpose_10 = mixed_9.transpose(1, 2)
        mixed_9 = None
        flatten_10 = transpose_10.flatten(2)
        transpose_10 = None
        input_74 = torch._C._nn.linear(
            flatten_10,
            l_self_modules_net_modules_18_modules_body_modules_1_modules_out_parameters_weight_,
            l_self_modules_net_modules_18_modules_body_modules_1_modules_out_parameters_bias_,
        )
        flatten_10 = l_self_modules_net_modules_18_modules_body_modules_1_modules_out_parameters_weight_ = (
            l_self_modules_net_modules_18_modules_body_modules_1_modules_out_parameters_bias_
        ) = None
        input_75 = input_74 + input_72
        input_74 = input_72 = None
        input_76 = torch.nn.functional.layer_norm(
            input_75,
            (192,),
            l_self_modules_net_modules_19_modules_body_modules_0_parameters_weight_,
            l_self_modules_net_modules_19_modules_body_modules_0_parameters_bias_,
            1e-05,
        )
        l_self_modules_net_modules_19_modules_body_modules_0_parameters_weight_ = (
            l_self_modules_net_modules_19_modules_body_modules_0_parameters_bias_
        ) = None
        input_77 = torch._C._nn.linear(
            input_76,
            l_self_modules_net_modules_19_modules_body_modules_1_modules_0_parameters_weight_,
            l_self_modules_net_modules_19_modules_body_modules_1_modules_0_parameters_bias_,
        )
        input_76 = l_self_modules_net_modules_19_modules_body_modules_1_modules_0_parameters_weight_ = (
            l_self_modules_net_modules_19_modules_body_modules_1_modules_0_parameters_bias_
        ) = None
        input_78 = torch._C._nn.gelu(input_77, approximate="none")
        input_77 = None
        input_79 = torch._C._nn.linear(
            input_78,
            l_self_modules_net_modules_19_modules_body_modules_1_modules_2_parameters_weight_,
            l_self_modules_net_modules_19_modules_body_modules_1_modules_2_parameters_bias_,
        )
        input_78 = l_self_modules_net_modules_19_modules_body_modules_1_modules_2_parameters_weight_ = (
            l_self_modules_net_modules_19_modules_body_modules_1_modules_2_parameters_bias_
        ) = None
        input_80 = input_79 + input_75
        input_79 = input_75 = None
        input_81 = torch.nn.functional.layer_norm(
            input_80,
            (192,),
            l_self_modules_net_modules_20_modules_body_modules_0_parameters_weight_,
            l_self_modules_net_modules_20_modules_body_modules_0_parameters_bias_,
            1e-05,
        )
        l_self_modules_net_modules_20_modules_body_modules_0_parameters_weight_ = (
            l_self_modules_net_modules_20_modules_body_modules_0_parameters_bias_
        ) = None
        linear_40 = torch._C._nn.linear(
            input_81,
            l_self_modules_net_modules_20_modules_body_modules_1_modules_qkv_parameters_weight_,
            l_self_modules_net_modules_20_modules_body_modules_1_modules_qkv_parameters_bias_,
        )
        input_81 = l_self_modules_net_modules_20_modules_body_modules_1_modules_qkv_parameters_weight_ = (
            l_self_modules_net_modules_20_modules_body_modules_1_modules_qkv_parameters_bias_
        ) = None
        view_10 = linear_40.view(1, 197, 3, 3, -1)
        linear_40 = None
        permute_10 = view_10.permute(2, 0, 3, 1, 4)
        view_10 = None
        query_10 = permute_10[0]
        key_10 = permute_10[1]
        value_10 = permute_10[2]
        permute_10 = None
        mixed_10 = torch._C._nn.scaled_dot_product_attention(
            query_10, key_10, value_10, None, is_causal=False
        )
        query_10 = key_10 = value_10 = None
        transpose_11 = mixed_10.transpose(1, 2)
        mixed_10 = None
        flatten_11 = transpose_11.flatten(2)
        transpose_11 = None
        input_82 = torch._C._nn.linear(
            flatten_11,
            l_self_modules_net_modules_20_modules_body_modules_1_modules_out_parameters_weight_,
            l_self_modules_net_modules_20_modules_body_modules_1_modules_out_parameters_bias_,
        )
        flatten_11 = l_self_modules_net_modules_20_modules_body_modules_1_modules_out_parameters_weight_ = (
            l_self_modules_net_modules_20_modules_body_modules_1_modules_out_parameters_bias_
        ) = None
        input_83 = input_82 + input_80
        input_82 = input_80 = None
        input_84 = torch.nn.functional.layer_norm(
            input_83,
            (192,),
            l_self_modules_net_modules_21_modules_body_modules_0_parameters_weight_,
            l_self_modules_net_modules_21_modules_body_modules_0_parameters_bias_,
            1e-05,
        )
        l_self_modules_net_modules_21_modules_body_modules_0_parameters_weight_ = (
            l_self_modules_net_modules_21_modules_body_modules_0_parameters_bias_
        ) = None
        input_85 = torch._C._nn.linear(
            input_84,
            l_self_modules_net_modules_21_modules_body_modules_1_modules_0_parameters_weight_,
            l_self_modules_net_modules_21_modules_body_modules_1_modules_0_parameters_bias_,
        )
        input_84 = l_self_modules_net_modules_21_modules_body_modules_1_modules_0_parameters_weight_ = (
            l_self_modules_net_modules_21_modules_body_modules_1_modules_0_parameters_bias_
        ) = None
        input_86 = torch._C._nn.gelu(input_85, approximate="none")
        input_85 = None
        input_87 = torch._C._nn.linear(
            input_86,
            l_self_modules_net_modules_21_modules_body_modules_1_modules_2_parameters_weight_,
            l_self_modules_net_modules_21_modules_body_modules_1_modules_2_parameters_bias_,
        )
        input_86 = l_self_modules_net_modules_21_modules_body_modules_1_modules_2_parameters_weight_ = (
            l_self_modules_net_modules_21_modules_body_modules_1_modules_2_parameters_bias_
        ) = None
        input_88 = input_87 + input_83
        input_87 = input_83 = None
        input_89 = torch.nn.functional.layer_norm(
            input_88,
            (192,),
            l_self_modules_net_modules_22_modules_body_modules_0_parameters_weight_,
            l_self_modules_net_modules_22_modules_body_modules_0_parameters_bias_,
            1e-05,
        )
        l_self_modules_net_modules_22_modules_body_modules_0_parameters_weight_ = (
            l_self_modules_net_modules_22_modules_body_modules_0_parameters_bias_
        ) = None
        linear_44 = torch._C._nn.linear(
            input_89,
            l_self_modules_net_modules_22_modules_body_modules_1_modules_qkv_parameters_weight_,
            l_self_modules_net_modules_22_modules_body_modules_1_modules_qkv_parameters_bias_,
        )
        input_89 = l_self_modules_net_modules_22_modules_body_modules_1_modules_qkv_parameters_weight_ = (
            l_self_modules_net_modules_22_modules_body_modules_1_modules_qkv_parameters_bias_
        ) = None
        view_11 = linear_44.view(1, 197, 3, 3, -1)
        linear_44 = None
        permute_11 = view_11.permute(2, 0, 3, 1, 4)
        view_11 = None
        query_11 = permute_11[0]
        key_11 = permute_11[1]
        value_11 = permute_11[2]
        permute_11 = None
        mixed_11 = torch._C._nn.scaled_dot_product_attention(
            query_11, key_11, value_11, None, is_causal=False
        )
        query_11 = key_11 = value_11 = None
        transpose_12 = mixed_11.transpose(1, 2)
        mixed_11 = None
        flatten_12 = transpose_12.flatten(2)
        transpose_12 = None
        input_90 = torch._C._nn.linear(
            flatten_12,
            l_self_modules_net_modules_22_modules_body_modules_1_modules_out_parameters_weight_,
            l_self_modules_net_modules_22_modules_body_modules_1_modules_out_parameters_bias_,
        )
        flatten_12 = l_self_modules_net_modules_22_modules_body_modules_1_modules_out_parameters_weight_ = (
            l_self_modules_net_modules_22_modules_body_modules_1_modules_out_parameters_bias_
        ) = None
        input_91 = input_90 + input_88
        input_90 = input_88 = None
        input_92 = torch.nn.functional.layer_norm(
            input_91,
            (192,),
            l_self_modules_net_modules_23_modules_body_modules_0_parameters_weight_,
            l_self_modules_net_modules_23_modules_body_modules_0_parameters_bias_,
            1e-05,
        )
        l_self_modules_net_modules_23_modules_body_modules_0_parameters_weight_ = (
            l_self_modules_net_modules_23_modules_body_modules_0_parameters_bias_
        ) = None
        input_93 = torch._C._nn.linear(
            input_92,
            l_self_modules_net_modules_23_modules_body_modules_1_modules_0_parameters_weight_,
            l_self_modules_net_modules_23_modules_body_modules_1_modules_0_parameters_bias_,
        )
        input_92 = l_self_modules_net_modules_23_modules_body_modules_1_modules_0_parameters_weight_ = (
            l_self_modules_net_modules_23_modules_body_modules_1_modules_0_parameters_bias_
        ) = None
        input_94 = torch._C._nn.gelu(input_93, approximate="none")
        input_93 = None
        input_95 = torch._C._nn.linear(
            input_94,
            l_self_modules_net_modules_23_modules_body_modules_1_modules_2_parameters_weight_,
            l_self_modules_net_modules_23_modules_body_modules_1_modules_2_parameters_bias_,
        )
        input_94 = l_self_modules_net_modules_23_modules_body_modules_1_modules_2_parameters_weight_ = (
            l_self_modules_net_modules_23_modules_body_modules_1_modules_2_parameters_bias_
        ) = None
        input_96 = input_95 + input_91
        input_95 = input_91 = None
        input_97 = torch.nn.functional.layer_norm(
            input_96,
            (192,),
            l_self_modules_net_modules_24_parameters_weight_,
            l_self_modules_net_modules_24_parameters_bias_,
            1e-05,
        )
        input_96 = l_self_modules_net_modules_24_parameters_weight_ = (
            l_self_modules_net_modules_24_parameters_bias_
        ) = None
        getitem_36 = input_97[(slice(None, None, None), 0)]
        input_97 = None
        linear_48 = torch._C._nn.linear(
            getitem_36, l_self_modules_head_parameters_weight_, l_self_modules_head_parameters_bias_
        )
        getitem_36 = l_self_modules_head_parameters_weight_ = l_self_modules_head_parameters_bias_ = None
        return (linear_48,)
