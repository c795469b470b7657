import torch


class GraphModule(torch.nn.Module):
    def forward(
        self,
        L_self_modules_net_modules_0_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_x_: torch.Tensor,
        L_self_modules_net_modules_0_modules_1_buffers_running_mean_: torch.Tensor,
        L_self_modules_net_modules_0_modules_1_buffers_running_var_: torch.Tensor,
        L_self_modules_net_modules_0_modules_1_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_0_modules_1_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_3_modules_body_modules_0_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_3_modules_body_modules_0_modules_1_buffers_running_mean_: torch.Tensor,
        L_self_modules_net_modules_3_modules_body_modules_0_modules_1_buffers_running_var_: torch.Tensor,
        L_self_modules_net_modules_3_modules_body_modules_0_modules_1_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_3_modules_body_modules_0_modules_1_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_3_modules_body_modules_2_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_3_modules_body_modules_2_modules_1_buffers_running_mean_: torch.Tensor,
        L_self_modules_net_modules_3_modules_body_modules_2_modules_1_buffers_running_var_: torch.Tensor,
        L_self_modules_net_modules_3_modules_body_modules_2_modules_1_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_3_modules_body_modules_2_modules_1_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_5_modules_body_modules_0_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_5_modules_body_modules_0_modules_1_buffers_running_mean_: torch.Tensor,
        L_self_modules_net_modules_5_modules_body_modules_0_modules_1_buffers_running_var_: torch.Tensor,
        L_self_modules_net_modules_5_modules_body_modules_0_modules_1_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_5_modules_body_modules_0_modules_1_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_5_modules_body_modules_2_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_5_modules_body_modules_2_modules_1_buffers_running_mean_: torch.Tensor,
        L_self_modules_net_modules_5_modules_body_modules_2_modules_1_buffers_running_var_: torch.Tensor,
        L_self_modules_net_modules_5_modules_body_modules_2_modules_1_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_5_modules_body_modules_2_modules_1_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_7_modules_body_modules_0_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_7_modules_body_modules_0_modules_1_buffers_running_mean_: torch.Tensor,
        L_self_modules_net_modules_7_modules_body_modules_0_modules_1_buffers_running_var_: torch.Tensor,
        L_self_modules_net_modules_7_modules_body_modules_0_modules_1_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_7_modules_body_modules_0_modules_1_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_7_modules_body_modules_2_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_7_modules_body_modules_2_modules_1_buffers_running_mean_: torch.Tensor,
        L_self_modules_net_modules_7_modules_body_modules_2_modules_1_buffers_running_var_: torch.Tensor,
        L_self_modules_net_modules_7_modules_body_modules_2_modules_1_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_7_modules_body_modules_2_modules_1_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_7_modules_shortcut_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_7_modules_shortcut_modules_1_buffers_running_mean_: torch.Tensor,
        L_self_modules_net_modules_7_modules_shortcut_modules_1_buffers_running_var_: torch.Tensor,
        L_self_modules_net_modules_7_modules_shortcut_modules_1_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_7_modules_shortcut_modules_1_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_9_modules_body_modules_0_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_9_modules_body_modules_0_modules_1_buffers_running_mean_: torch.Tensor,
        L_self_modules_net_modules_9_modules_body_modules_0_modules_1_buffers_running_var_: torch.Tensor,
        L_self_modules_net_modules_9_modules_body_modules_0_modules_1_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_9_modules_body_modules_0_modules_1_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_9_modules_body_modules_2_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_9_modules_body_modules_2_modules_1_buffers_running_mean_: torch.Tensor,
        L_self_modules_net_modules_9_modules_body_modules_2_modules_1_buffers_running_var_: torch.Tensor,
        L_self_modules_net_modules_9_modules_body_modules_2_modules_1_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_9_modules_body_modules_2_modules_1_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_11_modules_body_modules_0_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_11_modules_body_modules_0_modules_1_buffers_running_mean_: torch.Tensor,
        L_self_modules_net_modules_11_modules_body_modules_0_modules_1_buffers_running_var_: torch.Tensor,
        L_self_modules_net_modules_11_modules_body_modules_0_modules_1_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_11_modules_body_modules_0_modules_1_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_11_modules_body_modules_2_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_11_modules_body_modules_2_modules_1_buffers_running_mean_: torch.Tensor,
        L_self_modules_net_modules_11_modules_body_modules_2_modules_1_buffers_running_var_: torch.Tensor,
        L_self_modules_net_modules_11_modules_body_modules_2_modules_1_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_11_modules_body_modules_2_modules_1_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_11_modules_shortcut_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_11_modules_shortcut_modules_1_buffers_running_mean_: torch.Tensor,
        L_self_modules_net_modules_11_modules_shortcut_modules_1_buffers_running_var_: torch.Tensor,
        L_self_modules_net_modules_11_modules_shortcut_modules_1_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_11_modules_shortcut_modules_1_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_13_modules_body_modules_0_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_13_modules_body_modules_0_modules_1_buffers_running_mean_: torch.Tensor,
        L_self_modules_net_modules_13_modules_body_modules_0_modules_1_buffers_running_var_: torch.Tensor,
        L_self_modules_net_modules_13_modules_body_modules_0_modules_1_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_13_modules_body_modules_0_modules_1_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_13_modules_body_modules_2_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_13_modules_body_modules_2_modules_1_buffers_running_mean_: torch.Tensor,
        L_self_modules_net_modules_13_modules_body_modules_2_modules_1_buffers_running_var_: torch.Tensor,
        L_self_modules_net_modules_13_modules_body_modules_2_modules_1_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_13_modules_body_modules_2_modules_1_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_15_modules_body_modules_0_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_15_modules_body_modules_0_modules_1_buffers_running_mean_: torch.Tensor,
        L_self_modules_net_modules_15_modules_body_modules_0_modules_1_buffers_running_var_: torch.Tensor,
        L_self_modules_net_modules_15_modules_body_modules_0_modules_1_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_15_modules_body_modules_0_modules_1_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_15_modules_body_modules_2_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_15_modules_body_modules_2_modules_1_buffers_running_mean_: torch.Tensor,
        L_self_modules_net_modules_15_modules_body_modules_2_modules_1_buffers_running_var_: torch.Tensor,
        L_self_modules_net_modules_15_modules_body_modules_2_modules_1_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_15_modules_body_modules_2_modules_1_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_15_modules_shortcut_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_15_modules_shortcut_modules_1_buffers_running_mean_: torch.Tensor,
        L_self_modules_net_modules_15_modules_shortcut_modules_1_buffers_running_var_: torch.Tensor,
        L_self_modules_net_modules_15_modules_shortcut_modules_1_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_15_modules_shortcut_modules_1_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_17_modules_body_modules_0_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_17_modules_body_modules_0_modules_1_buffers_running_mean_: torch.Tensor,
        L_self_modules_net_modules_17_modules_body_modules_0_modules_1_buffers_running_var_: torch.Tensor,
        L_self_modules_net_modules_17_modules_body_modules_0_modules_1_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_17_modules_body_modules_0_modules_1_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_17_modules_body_modules_2_modules_0_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_17_modules_body_modules_2_modules_1_buffers_running_mean_: torch.Tensor,
        L_self_modules_net_modules_17_modules_body_modules_2_modules_1_buffers_running_var_: torch.Tensor,
        L_self_modules_net_modules_17_modules_body_modules_2_modules_1_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_net_modules_17_modules_body_modules_2_modules_1_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_head_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_head_parameters_bias_: torch.nn.parameter.Parameter,
    ):
        l_self_modules_net_modules_0_modules_0_parameters_weight_ = L_self_modules_net_modules_0_modules_0_parameters_weight_
        l_x_ = L_x_
        l_self_modules_net_modules_0_modules_1_buffers_running_mean_ = L_self_modules_net_modules_0_modules_1_buffers_running_mean_
        l_self_modules_net_modules_0_modules_1_buffers_running_var_ = L_self_modules_net_modules_0_modules_1_buffers_running_var_
        l_self_modules_net_modules_0_modules_1_parameters_weight_ = L_self_modules_net_modules_0_modules_1_parameters_weight_
        l_self_modules_net_modules_0_modules_1_parameters_bias_ = L_self_modules_net_modules_0_modules_1_parameters_bias_
        l_self_modules_net_modules_3_modules_body_modules_0_modules_0_parameters_weight_ = L_self_modules_net_modules_3_modules_body_modules_0_modules_0_parameters_weight_
        l_self_modules_net_modules_3_modules_body_modules_0_modules_1_buffers_running_mean_ = L_self_modules_net_modules_3_modules_body_modules_0_modules_1_buffers_running_mean_
        l_self_modules_net_modules_3_modules_body_modules_0_modules_1_buffers_running_var_ = L_self_modules_net_modules_3_modules_body_modules_0_modules_1_buffers_running_var_
        l_self_modules_net_modules_3_modules_body_modules_0_modules_1_parameters_weight_ = L_self_modules_net_modules_3_modules_body_modules_0_modules_1_parameters_weight_
        l_self_modules_net_modules_3_modules_body_modules_0_modules_1_parameters_bias_ = L_self_modules_net_modules_3_modules_body_modules_0_modules_1_parameters_bias_
        l_self_modules_net_modules_3_modules_body_modules_2_modules_0_parameters_weight_ = L_self_modules_net_modules_3_modules_body_modules_2_modules_0_parameters_weight_
        l_self_modules_net_modules_3_modules_body_modules_2_modules_1_buffers_running_mean_ = L_self_modules_net_modules_3_modules_body_modules_2_modules_1_buffers_running_mean_
        l_self_modules_net_modules_3_modules_body_modules_2_modules_1_buffers_running_var_ = L_self_modules_net_modules_3_modules_body_modules_2_modules_1_buffers_running_var_
        l_self_modules_net_modules_3_modules_body_modules_2_modules_1_parameters_weight_ = L_self_modules_net_modules_3_modules_body_modules_2_modules_1_parameters_weight_
        l_self_modules_net_modules_3_modules_body_modules_2_modules_1_parameters_bias_ = L_self_modules_net_modules_3_modules_body_modules_2_modules_1_parameters_bias_
        l_self_modules_net_modules_5_modules_body_modules_0_modules_0_parameters_weight_ = L_self_modules_net_modules_5_modules_body_modules_0_modules_0_parameters_weight_
        l_self_modules_net_modules_5_modules_body_modules_0_modules_1_buffers_running_mean_ = L_self_modules_net_modules_5_modules_body_modules_0_modules_1_buffers_running_mean_
        l_self_modules_net_modules_5_modules_body_modules_0_modules_1_buffers_running_var_ = L_self_modules_net_modules_5_modules_body_modules_0_modules_1_buffers_running_var_
        l_self_modules_net_modules_5_modules_body_modules_0_modules_1_parameters_weight_ = L_self_modules_net_modules_5_modules_body_modules_0_modules_1_parameters_weight_
        l_self_modules_net_modules_5_modules_body_modules_0_modules_1_parameters_bias_ = L_self_modules_net_modules_5_modules_body_modules_0_modules_1_parameters_bias_
        l_self_modules_net_modules_5_modules_body_modules_2_modules_0_parameters_weight_ = L_self_modules_net_modules_5_modules_body_modules_2_modules_0_parameters_weight_
        l_self_modules_net_modules_5_modules_body_modules_2_modules_1_buffers_running_mean_ = L_self_modules_net_modules_5_modules_body_modules_2_modules_1_buffers_running_mean_
        l_self_modules_net_modules_5_modules_body_modules_2_modules_1_buffers_running_var_ = L_self_modules_net_modules_5_modules_body_modules_2_modules_1_buffers_running_var_
        l_self_modules_net_modules_5_modules_body_modules_2_modules_1_parameters_weight_ = L_self_modules_net_modules_5_modules_body_modules_2_modules_1_parameters_weight_
        l_self_modules_net_modules_5_modules_body_modules_2_modules_1_parameters_bias_ = L_self_modules_net_modules_5_modules_body_modules_2_modules_1_parameters_bias_
        l_self_modules_net_modules_7_modules_body_modules_0_modules_0_parameters_weight_ = L_self_modules_net_modules_7_modules_body_modules_0_modules_0_parameters_weight_
        l_self_modules_net_modules_7_modules_body_modules_0_modules_1_buffers_running_mean_ = L_self_modules_net_modules_7_modules_body_modules_0_modules_1_buffers_running_mean_
        l_self_modules_net_modules_7_modules_body_modules_0_modules_1_buffers_running_var_ = L_self_modules_net_modules_7_modules_body_modules_0_modules_1_buffers_running_var_
        l_self_modules_net_modules_7_modules_body_modules_0_modules_1_parameters_weight_ = L_self_modules_net_modules_7_modules_body_modules_0_modules_1_parameters_weight_
        l_self_modules_net_modules_7_modules_body_modules_0_modules_1_parameters_bias_ = L_self_modules_net_modules_7_modules_body_modules_0_modules_1_parameters_bias_
        l_self_modules_net_modules_7_modules_body_modules_2_modules_0_parameters_weight_ = L_self_modules_net_modules_7_modules_body_modules_2_modules_0_parameters_weight_
        l_self_modules_net_modules_7_modules_body_modules_2_modules_1_buffers_running_mean_ = L_self_modules_net_modules_7_modules_body_modules_2_modules_1_buffers_running_mean_
        l_self_modules_net_modules_7_modules_body_modules_2_modules_1_buffers_running_var_ = L_self_modules_net_modules_7_modules_body_modules_2_modules_1_buffers_running_var_
        l_self_modules_net_modules_7_modules_body_modules_2_modules_1_parameters_weight_ = L_self_modules_net_modules_7_modules_body_modules_2_modules_1_parameters_weight_
        l_self_modules_net_modules_7_modules_body_modules_2_modules_1_parameters_bias_ = L_self_modules_net_modules_7_modules_body_modules_2_modules_1_parameters_bias_
        l_self_modules_net_modules_7_modules_shortcut_modules_0_parameters_weight_ = L_self_modules_net_modules_7_modules_shortcut_modules_0_parameters_weight_
        l_self_modules_net_modules_7_modules_shortcut_modules_1_buffers_running_mean_ = L_self_modules_net_modules_7_modules_shortcut_modules_1_buffers_running_mean_
        l_self_modules_net_modules_7_modules_shortcut_modules_1_buffers_running_var_ = L_self_modules_net_modules_7_modules_shortcut_modules_1_buffers_running_var_
        l_self_modules_net_modules_7_modules_shortcut_modules_1_parameters_weight_ = L_self_modules_net_modules_7_modules_shortcut_modules_1_parameters_weight_
        l_self_modules_net_modules_7_modules_shortcut_modules_1_parameters_bias_ = L_self_modules_net_modules_7_modules_shortcut_modules_1_parameters_bias_
        l_self_modules_net_modules_9_modules_body_modules_0_modules_0_parameters_weight_ = L_self_modules_net_modules_9_modules_body_modules_0_modules_0_parameters_weight_
        l_self_modules_net_modules_9_modules_body_modules_0_modules_1_buffers_running_mean_ = L_self_modules_net_modules_9_modules_body_modules_0_modules_1_buffers_running_mean_
        l_self_modules_net_modules_9_modules_body_modules_0_modules_1_buffers_running_var_ = L_self_modules_net_modules_9_modules_body_modules_0_modules_1_buffers_running_var_
        l_self_modules_net_modules_9_modules_body_modules_0_modules_1_parameters_weight_ = L_self_modules_net_modules_9_modules_body_modules_0_modules_1_parameters_weight_
        l_self_modules_net_modules_9_modules_body_modules_0_modules_1_parameters_bias_ = L_self_modules_net_modules_9_modules_body_modules_0_modules_1_parameters_bias_
        l_self_modules_net_modules_9_modules_body_modules_2_modules_0_parameters_weight_ = L_self_modules_net_modules_9_modules_body_modules_2_modules_0_parameters_weight_
        l_self_modules_net_modules_9_modules_body_modules_2_modules_1_buffers_running_mean_ = L_self_modules_net_modules_9_modules_body_modules_2_modules_1_buffers_running_mean_
        l_self_modules_net_modules_9_modules_body_modules_2_modules_1_buffers_running_var_ = L_self_modules_net_modules_9_modules_body_modules_2_modules_1_buffers_running_var_
        l_self_modules_net_modules_9_modules_body_modules_2_modules_1_parameters_weight_ = L_self_modules_net_modules_9_modules_body_modules_2_modules_1_parameters_weight_
        l_self_modules_net_modules_9_modules_body_modules_2_modules_1_parameters_bias_ = L_self_modules_net_modules_9_modules_body_modules_2_modules_1_parameters_bias_
        l_self_modules_net_modules_11_modules_body_modules_0_modules_0_parameters_weight_ = L_self_modules_net_modules_11_modules_body_modules_0_modules_0_parameters_weight_
        l_self_modules_net_modules_11_modules_body_modules_0_modules_1_buffers_running_mean_ = L_self_modules_net_modules_11_modules_body_modules_0_modules_1_buffers_running_mean_
        l_self_modules_net_modules_11_modules_body_modules_0_modules_1_buffers_running_var_ = L_self_modules_net_modules_11_modules_body_modules_0_modules_1_buffers_running_var_
        l_self_modules_net_modules_11_modules_body_modules_0_modules_1_parameters_weight_ = L_self_modules_net_modules_11_modules_body_modules_0_modules_1_parameters_weight_
        l_self_modules_net_modules_11_modules_body_modules_0_modules_1_parameters_bias_ = L_self_modules_net_modules_11_modules_body_modules_0_modules_1_parameters_bias_
        l_self_modules_net_modules_11_modules_body_modules_2_modules_0_parameters_weight_ = L_self_modules_net_modules_11_modules_body_modules_2_modules_0_parameters_weight_
        l_self_modules_net_modules_11_modules_body_modules_2_modules_1_buffers_running_mean_ = L_self_modules_net_modules_11_modules_body_modules_2_modules_1_buffers_running_mean_
        l_self_modules_net_modules_11_modules_body_modules_2_modules_1_buffers_running_var_ = L_self_modules_net_modules_11_modules_body_modules_2_modules_1_buffers_running_var_
        l_self_modules_net_modules_11_modules_body_modules_2_modules_1_parameters_weight_ = L_self_modules_net_modules_11_modules_body_modules_2_modules_1_parameters_weight_
        l_self_modules_net_modules_11_modules_body_modules_2_modules_1_parameters_bias_ = L_self_modules_net_modules_11_modules_body_modules_2_modules_1_parameters_bias_
        l_self_modules_net_modules_11_modules_shortcut_modules_0_parameters_weight_ = L_self_modules_net_modules_11_modules_shortcut_modules_0_parameters_weight_
        l_self_modules_net_modules_11_modules_shortcut_modules_1_buffers_running_mean_ = L_self_modules_net_modules_11_modules_shortcut_modules_1_buffers_running_mean_
        l_self_modules_net_modules_11_modules_shortcut_modules_1_buffers_running_var_ = L_self_modules_net_modules_11_modules_shortcut_modules_1_buffers_running_var_
        l_self_modules_net_modules_11_modules_shortcut_modules_1_parameters_weight_ = L_self_modules_net_modules_11_modules_shortcut_modules_1_parameters_weight_
        l_self_modules_net_modules_11_modules_shortcut_modules_1_parameters_bias_ = L_self_modules_net_modules_11_modules_shortcut_modules_1_parameters_bias_
        l_self_modules_net_modules_13_modules_body_modules_0_modules_0_parameters_weight_ = L_self_modules_net_modules_13_modules_body_modules_0_modules_0_parameters_weight_
        l_self_modules_net_modules_13_modules_body_modules_0_modules_1_buffers_running_mean_ = L_self_modules_net_modules_13_modules_body_modules_0_modules_1_buffers_running_mean_
        l_self_modules_net_modules_13_modules_body_modules_0_modules_1_buffers_running_var_ = L_self_modules_net_modules_13_modules_body_modules_0_modules_1_buffers_running_var_
        l_self_modules_net_modules_13_modules_body_modules_0_modules_1_parameters_weight_ = L_self_modules_net_modules_13_modules_body_modules_0_modules_1_parameters_weight_
        l_self_modules_net_modules_13_modules_body_modules_0_modules_1_parameters_bias_ = L_self_modules_net_modules_13_modules_body_modules_0_modules_1_parameters_bias_
        l_self_modules_net_modules_13_modules_body_modules_2_modules_0_parameters_weight_ = L_self_modules_net_modules_13_modules_body_modules_2_modules_0_parameters_weight_
        l_self_modules_net_modules_13_modules_body_modules_2_modules_1_buffers_running_mean_ = L_self_modules_net_modules_13_modules_body_modules_2_modules_1_buffers_running_mean_
        l_self_modules_net_modules_13_modules_body_modules_2_modules_1_buffers_running_var_ = L_self_modules_net_modules_13_modules_body_modules_2_modules_1_buffers_running_var_
        l_self_modules_net_modules_13_modules_body_modules_2_modules_1_parameters_weight_ = L_self_modules_net_modules_13_modules_body_modules_2_modules_1_parameters_weight_
        l_self_modules_net_modules_13_modules_body_modules_2_modules_1_parameters_bias_ = L_self_modules_net_modules_13_modules_body_modules_2_modules_1_parameters_bias_
        l_self_modules_net_modules_15_modules_body_modules_0_modules_0_parameters_weight_ = L_self_modules_net_modules_15_modules_body_modules_0_modules_0_parameters_weight_
        l_self_modules_net_modules_15_modules_body_modules_0_modules_1_buffers_running_mean_ = L_self_modules_net_modules_15_modules_body_modules_0_modules_1_buffers_running_mean_
        l_self_modules_net_modules_15_modules_body_modules_0_modules_1_buffers_running_var_ = L_self_modules_net_modules_15_modules_body_modules_0_modules_1_buffers_running_var_
        l_self_modules_net_modules_15_modules_body_modules_0_modules_1_parameters_weight_ = L_self_modules_net_modules_15_modules_body_modules_0_modules_1_parameters_weight_
        l_self_modules_net_modules_15_modules_body_modules_0_modules_1_parameters_bias_ = L_self_modules_net_modules_15_modules_body_modules_0_modules_1_parameters_bias_
        l_self_modules_net_modules_15_modules_body_modules_2_modules_0_parameters_weight_ = L_self_modules_net_modules_15_modules_body_modules_2_modules_0_parameters_weight_
        l_self_modules_net_modules_15_modules_body_modules_2_modules_1_buffers_running_mean_ = L_self_modules_net_modules_15_modules_body_modules_2_modules_1_buffers_running_mean_
        l_self_modules_net_modules_15_modules_body_modules_2_modules_1_buffers_running_var_ = L_self_modules_net_modules_15_modules_body_modules_2_modules_1_buffers_running_var_
        l_self_modules_net_modules_15_modules_body_modules_2_modules_1_parameters_weight_ = L_self_modules_net_modules_15_modules_body_modules_2_modules_1_parameters_weight_
        l_self_modules_net_modules_15_modules_body_modules_2_modules_1_parameters_bias_ = L_self_modules_net_modules_15_modules_body_modules_2_modules_1_parameters_bias_
        l_self_modules_net_modules_15_modules_shortcut_modules_0_parameters_weight_ = L_self_modules_net_modules_15_modules_shortcut_modules_0_parameters_weight_
        l_self_modules_net_modules_15_modules_shortcut_modules_1_buffers_running_mean_ = L_self_modules_net_modules_15_modules_shortcut_modules_1_buffers_running_mean_
        l_self_modules_net_modules_15_modules_shortcut_modules_1_buffers_running_var_ = L_self_modules_net_modules_15_modules_shortcut_modules_1_buffers_running_var_
        l_self_modules_net_modules_15_modules_shortcut_modules_1_parameters_weight_ = L_self_modules_net_modules_15_modules_shortcut_modules_1_parameters_weight_
        l_self_modules_net_modules_15_modules_shortcut_modules_1_parameters_bias_ = L_self_modules_net_modules_15_modules_shortcut_modules_1_parameters_bias_
        l_self_modules_net_modules_17_modules_body_modules_0_modules_0_parameters_weight_ = L_self_modules_net_modules_17_modules_body_modules_0_modules_0_parameters_weight_
        l_self_modules_net_modules_17_modules_body_modules_0_modules_1_buffers_running_mean_ = L_self_modules_net_modules_17_modules_body_modules_0_modules_1_buffers_running_mean_
        l_self_modules_net_modules_17_modules_body_modules_0_modules_1_buffers_running_var_ = L_self_modules_net_modules_17_modules_body_modules_0_modules_1_buffers_running_var_
        l_self_modules_net_modules_17_modules_body_modules_0_modules_1_parameters_weight_ = L_self_modules_net_modules_17_modules_body_modules_0_modules_1_parameters_weight_
        l_self_modules_net_modules_17_modules_body_modules_0_modules_1_parameters_bias_ = L_self_modules_net_modules_17_modules_body_modules_0_modules_1_parameters_bias_
        l_self_modules_net_modules_17_modules_body_modules_2_modules_0_parameters_weight_ = L_self_modules_net_modules_17_modules_body_modules_2_modules_0_parameters_weight_
        l_self_modules_net_modules_17_modules_body_modules_2_modules_1_buffers_running_mean_ = L_self_modules_net_modules_17_modules_body_modules_2_modules_1_buffers_running_mean_
        l_self_modules_net_modules_17_modules_body_modules_2_modules_1_buffers_running_var_ = L_self_modules_net_modules_17_modules_body_modules_2_modules_1_buffers_running_var_
        l_self_modules_net_modules_17_modules_body_modules_2_modules_1_parameters_weight_ = L_self_modules_net_modules_17_modules_body_modules_2_modules_1_parameters_weight_
        l_self_modules_net_modules_17_modules_body_modules_2_modules_1_parameters_bias_ = L_self_modules_net_modules_17_modules_body_modules_2_modules_1_parameters_bias_
        l_self_modules_head_parameters_weight_ = L_self_modules_head_parameters_weight_
        l_self_modules_head_parameters_bias_ = L_self_modules_head_parameters_bias_
        input_1 = torch.conv2d(l_x_, l_self_modules_net_modules_0_modules_0_parameters_weight_, None, (2, 2), (3, 3), (1, 1), 1)
        l_x_ = l_self_modules_net_modules_0_modules_0_parameters_weight_ = None
        input_2 = torch.nn.functional.batch_norm(input_1, l_self_modules_net_modules_0_modules_1_buffers_running_mean_, l_self_modules_net_modules_0_modules_1_buffers_running_var_, l_self_modules_net_modules_0_modules_1_parameters_weight_, l_self_modules_net_modules_0_modules_1_parameters_bias_, False, 0.1, 1e-05)
        input_1 = l_self_modules_net_modules_0_modules_1_buffers_running_mean_ = l_self_modules_net_modules_0_modules_1_buffers_running_var_ = l_self_modules_net_modules_0_modules_1_parameters_weight_ = l_self_modules_net_modules_0_modules_1_parameters_bias_ = None
        input_3 = torch.nn.functional.relu(input_2, inplace = False)
        input_2 = None
        input_4 = torch.nn.functional.max_pool2d(input_3, 3, 2, 1, 1, ceil_mode = False, return_indices = False)
        input_3 = None
        input_5 = torch.conv2d(input_4, l_self_modules_net_modules_3_modules_body_modules_0_modules_0_parameters_weight_, None, (1, 1), (1, 1), (1, 1), 1)
        l_self_modules_net_modules_3_modules_body_modules_0_modules_0_parameters_weight_ = None
        input_6 = torch.nn.functional.batch_norm(input_5, l_self_modules_net_modules_3_modules_body_modules_0_modules_1_buffers_running_mean_, l_self_modules_net_modules_3_modules_body_modules_0_modules_1_buffers_running_var_, l_self_modules_net_modules_3_modules_body_modules_0_modules_1_parameters_weight_, l_self_modules_net_modules_3_modules_body_modules_0_modules_1_parameters_bias_, False, 0.1, 1e-05)
        input_5 = l_self_modules_net_modules_3_modules_body_modules_0_modules_1_buffers_running_mean_ = l_self_modules_net_modules_3_modules_body_modules_0_modules_1_buffers_running_var_ = l_self_modules_net_modules_3_modules_body_modules_0_modules_1_parameters_weight_ = l_self_modules_net_modules_3_modules_body_modules_0_modules_1_parameters_bias_ = None
        input_7 = torch.nn.functional.relu(input_6, inplace = False)
        input_6 = None
        input_8 = torch.conv2d(input_7, l_self_modules_net_modules_3_modules_body_modules_2_modules_0_parameters_weight_, None, (1, 1), (1, 1), (1, 1), 1)
        input_7 = l_self_modules_net_modules_3_modules_body_modules_2_modules_0_parameters_weight_ = None
        input_9 = torch.nn.functional.batch_norm(input_8, l_self_modules_net_modules_3_modules_body_modules_2_modules_1_buffers_running_mean_, l_self_modules_net_modules_3_modules_body_modules_2_modules_1_buffers_running_var_, l_self_modules_net_modules_3_modules_body_modules_2_modules_1_parameters_weight_, l_self_modules_net_modules_3_modules_body_modules_2_modules_1_parameters_bias_, False, 0.1, 1e-05)
        input_8 = l_self_modules_net_modules_3_modules_body_modules_2_modules_1_buffers_running_mean_ = l_self_modules_net_modules_3_modules_body_modules_2_modules_1_buffers_running_var_ = l_self_modules_net_modules_3_modules_body_modules_2_modules_1_parameters_weight_ = l_self_modules_net_modules_3_modules_body_modules_2_modules_1_parameters_bias_ = None
        input_10 = input_9 + input_4
        input_9 = input_4 = None
        input_11 = torch.nn.functional.relu(input_10, inplace = False)
        input_10 = None
        input_12 = torch.conv2d(input_11, l_self_modules_net_modules_5_modules_body_modules_0_modules_0_parameters_weight_, None, (1, 1), (1, 1), (1, 1), 1)
        l_self_modules_net_modules_5_modules_body_modules_0_modules_0_parameters_weight_ = None
        input_13 = torch.nn.functional.batch_norm(input_12, l_self_modules_net_modules_5_modules_body_modules_0_modules_1_buffers_running_mean_, l_self_modules_net_modules_5_modules_body_modules_0_modules_1_buffers_running_var_, l_self_modules_net_modules_5_modules_body_modules_0_modules_1_parameters_weight_, l_self_modules_net_modules_5_modules_body_modules_0_modules_1_parameters_bias_, False, 0.1, 1e-05)
        input_12 = l_self_modules_net_modules_5_modules_body_modules_0_modules_1_buffers_running_mean_ = l_self_modules_net_modules_5_modules_body_modules_0_modules_1_buffers_running_var_ = l_self_modules_net_modules_5_modules_body_modules_0_modules_1_parameters_weight_ = l_self_modules_net_modules_5_modules_body_modules_0_modules_1_parameters_bias_ = None
        input_14 = torch.nn.functional.relu(input_13, inplace = False)
        input_13 = None
        input_15 = torch.conv2d(input_14, l_self_modules_net_modules_5_modules_body_modules_2_modules_0_parameters_weight_, None, (1, 1), (1, 1), (1, 1), 1)
        input_14 = l_self_modules_net_modules_5_modules_body_modules_2_modules_0_parameters_weight_ = None
        input_16 = torch.nn.functional.batch_norm(input_15, l_self_modules_net_modules_5_modules_body_modules_2_modules_1_buffers_running_mean_, l_self_modules_net_modules_5_modules_body_modules_2_modules_1_buffers_running_var_, l_self_modules_net_modules_5_modules_body_modules_2_modules_1_parameters_weight_, l_self_modules_net_modules_5_modules_body_modules_2_modules_1_parameters_bias_, False, 0.1, 1e-05)
        input_15 = l_self_modules_net_modules_5_modules_body_modules_2_modules_1_buffers_running_mean_ = l_self_modules_net_modules_5_modules_body_modules_2_modules_1_buffers_running_var_ = l_self_modules_net_modules_5_modules_body_modules_2_modules_1_parameters_weight_ = l_self_modules_net_modules_5_modules_body_modules_2_modules_1_parameters_bias_ = None
        input_17 = input_16 + input_11
        input_16 = input_11 = None
        input_18 = torch.nn.functional.relu(input_17, inplace = False)
        input_17 = None
        input_19 = torch.conv2d(input_18, l_self_modules_net_modules_7_modules_body_modules_0_modules_0_parameters_weight_, None, (2, 2), (1, 1), (1, 1), 1)
        l_self_modules_net_modules_7_modules_body_modules_0_modules_0_parameters_weight_ = None
        input_20 = torch.nn.functional.batch_norm(input_19, l_self_modules_net_modules_7_modules_body_modules_0_modules_1_buffers_running_mean_, l_self_modules_net_modules_7_modules_body_modules_0_modules_1_buffers_running_var_, l_self_modules_net_modules_7_modules_body_modules_0_modules_1_parameters_weight_, l_self_modules_net_modules_7_modules_body_modules_0_modules_1_parameters_bias_, False, 0.1, 1e-05)
        input_19 = l_self_modules_net_modules_7_modules_body_modules_0_modules_1_buffers_running_mean_ = l_self_modules_net_modules_7_modules_body_modules_0_modules_1_buffers_running_var_ = l_self_modules_net_modules_7_modules_body_modules_0_modules_1_parameters_weight_ = l_self_modules_net_modules_7_modules_body_modules_0_modules_1_parameters_bias_ = None
        input_21 = torch.nn.functional.relu(input_20, inplace = False)
        input_20 = None
        input_22 = torch.conv2d(input_21, l_self_modules_net_modules_7_modules_body_modules_2_modules_0_parameters_weight_, None, (1, 1), (1, 1), (1, 1), 1)
        input_21 = l_self_modules_net_modules_7_modules_body_modules_2_modules_0_parameters_weight_ = None
        input_23 = torch.nn.functional.batch_norm(input_22, l_self_modules_net_modules_7_modules_body_modules_2_modules_1_buffers_running_mean_, l_self_modules_net_modules_7_modules_body_modules_2_modules_1_buffers_running_var_, l_self_modules_net_modules_7_modules_body_modules_2_modules_1_parameters_weight_, l_self_modules_net_modules_7_modules_body_modules_2_modules_1_parameters_bias_, False, 0.1, 1e-05)
        input_22 = l_self_modules_net_modules_7_modules_body_modules_2_modules_1_buffers_running_mean_ = l_self_modules_net_modules_7_modules_body_modules_2_modules_1_buffers_running_var_ = l_self_modules_net_modules_7_modules_body_modules_2_modules_1_parameters_weight_ = l_self_modules_net_modules_7_modules_body_modules_2_modules_1_parameters_bias_ = None
        input_24 = torch.conv2d(input_18, l_self_modules_net_modules_7_modules_shortcut_modules_0_parameters_weight_, None, (2, 2), (0, 0), (1, 1), 1)
        input_18 = l_self_modules_net_modules_7_modules_shortcut_modules_0_parameters_weight_ = None
        input_25 = torch.nn.functional.batch_norm(input_24, l_self_modules_net_modules_7_modules_shortcut_modules_1_buffers_running_mean_, l_self_modules_net_modules_7_modules_shortcut_modules_1_buffers_running_var_, l_self_modules_net_modules_7_modules_shortcut_modules_1_parameters_weight_, l_self_modules_net_modules_7_modules_shortcut_modules_1_parameters_bias_, False, 0.1, 1e-05)
        input_24 = l_self_modules_net_modules_7_modules_shortcut_modules_1_buffers_running_mean_ = l_self_modules_net_modules_7_modules_shortcut_modules_1_buffers_running_var_ = l_self_modules_net_modules_7_modules_shortcut_modules_1_parameters_weight_ = l_self_modules_net_modules_7_modules_shortcut_modules_1_parameters_bias_ = None
        input_26 = input_23 + input_25
        input_23 = input_25 = None
        input_27 = torch.nn.functional.relu(input_26, inplace = False)
        input_26 = None
        input_28 = torch.conv2d(input_27, l_self_modules_net_modules_9_modules_body_modules_0_modules_0_parameters_weight_, None, (1, 1), (1, 1), (1, 1), 1)
        l_self_modules_net_modules_9_modules_body_modules_0_modules_0_parameters_weight_ = None
        input_29 = torch.nn.functional.batch_norm(input_28, l_self_modules_net_modules_9_modules_body_modules_0_modules_1_buffers_running_mean_, l_self_modules_net_modules_9_modules_body_modules_0_modules_1_buffers_running_var_, l_self_modules_net_modules_9_modules_body_modules_0_modules_1_parameters_weight_, l_self_modules_net_modules_9_modules_body_modules_0_modules_1_parameters_bias_, False, 0.1, 1e-05)
        input_28 = l_self_modules_net_modules_9_modules_body_modules_0_modules_1_buffers_running_mean_ = l_self_modules_net_modules_9_modules_body_modules_0_modules_1_buffers_running_var_ = l_self_modules_net_modules_9_modules_body_modules_0_modules_1_parameters_weight_ = l_self_modules_net_modules_9_modules_body_modules_0_modules_1_parameters_bias_ = None
        input_30 = torch.nn.functional.relu(input_29, inplace = False)
        input_29 = None
        input_31 = torch.conv2d(input_30, l_self_modules_net_modules_9_modules_body_modules_2_modules_0_parameters_weight_, None, (1, 1), (1, 1), (1, 1), 1)
        input_30 = l_self_modules_net_modules_9_modules_body_modules_2_modules_0_parameters_weight_ = None
        input_32 = torch.nn.functional.batch_norm(input_31, l_self_modules_net_modules_9_modules_body_modules_2_modules_1_buffers_running_mean_, l_self_modules_net_modules_9_modules_body_modules_2_modules_1_buffers_running_var_, l_self_modules_net_modules_9_modules_body_modules_2_modules_1_parameters_weight_, l_self_modules_net_modules_9_modules_body_modules_2_modules_1_parameters_bias_, False, 0.1, 1e-05)
        input_31 = l_self_modules_net_modules_9_modules_body_modules_2_modules_1_buffers_running_mean_ = l_self_modules_net_modules_9_modules_body_modules_2_modules_1_buffers_running_var_ = l_self_modules_net_modules_9_modules_body_modules_2_modules_1_parameters_weight_ = l_self_modules_net_modules_9_modules_body_modules_2_modules_1_parameters_bias_ = None
        input_33 = input_32 + input_27
        input_32 = input_27 = None
        input_34 = torch.nn.functional.relu(input_33, inplace = False)
        input_33 = None
        input_35 = torch.conv2d(input_34, l_self_modules_net_modules_11_modules_body_modules_0_modules_0_parameters_weight_, None, (2, 2), (1, 1), (1, 1), 1)
        l_self_modules_net_modules_11_modules_body_modules_0_modules_0_parameters_weight_ = None
        input_36 = torch.nn.functional.batch_norm(input_35, l_self_modules_net_modules_11_modules_body_modules_0_modules_1_buffers_running_mean_, l_self_modules_net_modules_11_modules_body_modules_0_modules_1_buffers_running_var_, l_self_modules_net_modules_11_modules_body_modules_0_modules_1_parameters_weight_, l_self_modules_net_modules_11_modules_body_modules_0_modules_1_parameters_bias_, False, 0.1, 1e-05)
        input_35 = l_self_modules_net_modules_11_modules_body_modules_0_modules_1_buffers_running_mean_ = l_self_modules_net_modules_11_modules_body_modules_0_modules_1_buffers_running_var_ = l_self_modules_net_modules_11_modules_body_modules_0_modules_1_parameters_weight_ = l_self_modules_net_modules_11_modules_body_modules_0_modules_1_parameters_bias_ = None
        input_37 = torch.nn.functional.relu(input_36, inplace = False)
        input_36 = None
        input_38 = torch.conv2d(input_37, l_self_modules_net_modules_11_modules_body_modules_2_modules_0_parameters_weight_, None, (1, 1), (1, 1), (1, 1), 1)
        input_37 = l_self_modules_net_modules_11_modules_body_modules_2_modules_0_parameters_weight_ = None
        input_39 = torch.nn.functional.batch_norm(input_38, l_self_modules_net_modules_11_modules_body_modules_2_modules_1_buffers_running_mean_, l_self_modules_net_modules_11_modules_body_modules_2_modules_1_buffers_running_var_, l_self_modules_net_modules_11_modules_body_modules_2_modules_1_parameters_weight_, l_self_modules_net_modules_11_modules_body_modules_2_modules_1_parameters_bias_, False, 0.1, 1e-05)
        input_38 = l_self_modules_net_modules_11_modules_body_modules_2_modules_1_buffers_running_mean_ = l_self_modules_net_modules_11_modules_body_modules_2_modules_1_buffers_running_var_ = l_self_modules_net_modules_11_modules_body_modules_2_modules_1_parameters_weight_ = l_self_modules_net_modules_11_modules_body_modules_2_modules_1_parameters_bias_ = None
        input_40 = torch.conv2d(input_34, l_self_modules_net_modules_11_modules_shortcut_modules_0_parameters_weight_, None, (2, 2), (0, 0), (1, 1), 1)
        input_34 = l_self_modules_net_modules_11_modules_shortcut_modules_0_parameters_weight_ = None
        input_41 = torch.nn.functional.batch_norm(input_40, l_self_modules_net_modules_11_modules_shortcut_modules_1_buffers_running_mean_, l_self_modules_net_modules_11_modules_shortcut_modules_1_buffers_running_var_, l_self_modules_net_modules_11_modules_shortcut_modules_1_parameters_weight_, l_self_modules_net_modules_11_modules_shortcut_modules_1_parameters_bias_, False, 0.1, 1e-05)
        input_40 = l_self_modules_net_modules_11_modules_shortcut_modules_1_buffers_running_mean_ = l_self_modules_net_modules_11_modules_shortcut_modules_1_buffers_running_var_ = l_self_modules_net_modules_11_modules_shortcut_modules_1_parameters_weight_ = l_self_modules_net_modules_11_modules_shortcut_modules_1_parameters_bias_ = None
        input_42 = input_39 + input_41
        input_39 = input_41 = None
        input_43 = torch.nn.functional.relu(input_42, inplace = False)
        input_42 = None
        input_44 = torch.conv2d(input_43, l_self_modules_net_modules_13_modules_body_modules_0_modules_0_parameters_weight_, None, (1, 1), (1, 1), (1, 1), 1)
        l_self_modules_net_modules_13_modules_body_modules_0_modules_0_parameters_weight_ = None
        input_45 = torch.nn.functional.batch_norm(input_44, l_self_modules_net_modules_13_modules_body_modules_0_modules_1_buffers_running_mean_, l_self_modules_net_modules_13_modules_body_modules_0_modules_1_buffers_running_var_, l_self_modules_net_modules_13_modules_body_modules_0_modules_1_parameters_weight_, l_self_modules_net_modules_13_modules_body_modules_0_modules_1_parameters_bias_, False, 0.1, 1e-05)
        input_44 = l_self_modules_net_modules_13_modules_body_modules_0_modules_1_buffers_running_mean_ = l_self_modules_net_modules_13_modules_body_modules_0_modules_1_buffers_running_var_ = l_self_modules_net_modules_13_modules_body_modules_0_modules_1_parameters_weight_ = l_self_modules_net_modules_13_modules_body_modules_0_modules_1_parameters_bias_ = None
        input_46 = torch.nn.functional.relu(input_45, inplace = False)
        input_45 = None
        input_47 = torch.conv2d(input_46, l_self_modules_net_modules_13_modules_body_modules_2_modules_0_parameters_weight_, None, (1, 1), (1, 1), (1, 1), 1)
        input_46 = l_self_modules_net_modules_13_modules_body_modules_2_modules_0_parameters_weight_ = None
        input_48 = torch.nn.functional.batch_norm(input_47, l_self_modules_net_modules_13_modules_body_modules_2_modules_1_buffers_running_mean_, l_self_modules_net_modules_13_modules_body_modules_2_modules_1_buffers_running_var_, l_self_modules_net_modules_13_modules_body_modules_2_modules_1_parameters_weight_, l_self_modules_net_modules_13_modules_body_modules_2_modules_1_parameters_bias_, False, 0.1, 1e-05)
        input_47 = l_self_modules_net_modules_13_modules_body_modules_2_modules_1_buffers_running_mean_ = l_self_modules_net_modules_13_modules_body_modules_2_modules_1_buffers_running_var_ = l_self_modules_net_modules_13_modules_body_modules_2_modules_1_parameters_weight_ = l_self_modules_net_modules_13_modules_body_modules_2_modules_1_parameters_bias_ = None
        input_49 = input_48 + input_43
        input_48 = input_43 = None
        input_50 = torch.nn.functional.relu(input_49, inplace = False)
        input_49 = None
        input_51 = torch.conv2d(input_50, l_self_modules_net_modules_15_modules_body_modules_0_modules_0_parameters_weight_, None, (2, 2), (1, 1), (1, 1), 1)
        l_self_modules_net_modules_15_modules_body_modules_0_modules_0_parameters_weight_ = None
        input_52 = torch.nn.functional.batch_norm(input_51, l_self_modules_net_modules_15_modules_body_modules_0_modules_1_buffers_running_mean_, l_self_modules_net_modules_15_modules_body_modules_0_modules_1_buffers_running_var_, l_self_modules_net_modules_15_modules_body_modules_0_modules_1_parameters_weight_, l_self_modules_net_modules_15_modules_body_modules_0_modules_1_parameters_bias_, False, 0.1, 1e-05)
        input_51 = l_self_modules_net_modules_15_modules_body_modules_0_modules_1_buffers_running_mean_ = l_self_modules_net_modules_15_modules_body_modules_0_modules_1_buffers_running_var_ = l_self_modules_net_modules_15_modules_body_modules_0_modules_1_parameters_weight_ = l_self_modules_net_modules_15_modules_body_modules_0_modules_1_parameters_bias_ = None
        input_53 = torch.nn.functional.relu(input_52, inplace = False)
        input_52 = None
        input_54 = torch.conv2d(input_53, l_self_modules_net_modules_15_modules_body_modules_2_modules_0_parameters_weight_, None, (1, 1), (1, 1), (1, 1), 1)
        input_53 = l_self_modules_net_modules_15_modules_body_modules_2_modules_0_parameters_weight_ = None
        input_55 = torch.nn.functional.batch_norm(input_54, l_self_modules_net_modules_15_modules_body_modules_2_modules_1_buffers_running_mean_, l_self_modules_net_modules_15_modules_body_modules_2_modules_1_buffers_running_var_, l_self_modules_net_modules_15_modules_body_modules_2_modules_1_parameters_weight_, l_self_modules_net_modules_15_modules_body_modules_2_modules_1_parameters_bias_, False, 0.1, 1e-05)
        input_54 = l_self_modules_net_modules_15_modules_body_modules_2_modules_1_buffers_running_mean_ = l_self_modules_net_modules_15_modules_body_modules_2_modules_1_buffers_running_var_ = l_self_modules_net_modules_15_modules_body_modules_2_modules_1_parameters_weight_ = l_self_modules_net_modules_15_modules_body_modules_2_modules_1_parameters_bias_ = None
        input_56 = torch.conv2d(input_50, l_self_modules_net_modules_15_modules_shortcut_modules_0_parameters_weight_, None, (2, 2), (0, 0), (1, 1), 1)
        input_50 = l_self_modules_net_modules_15_modules_shortcut_modules_0_parameters_weight_ = None
        input_57 = torch.nn.functional.batch_norm(input_56, l_self_modules_net_modules_15_modules_shortcut_modules_1_buffers_running_mean_, l_self_modules_net_modules_15_modules_shortcut_modules_1_buffers_running_var_, l_self_modules_net_modules_15_modules_shortcut_modules_1_parameters_weight_, l_self_modules_net_modules_15_modules_shortcut_modules_1_parameters_bias_, False, 0.1, 1e-05)
        input_56 = l_self_modules_net_modules_15_modules_shortcut_modules_1_buffers_running_mean_ = l_self_modules_net_modules_15_modules_shortcut_modules_1_buffers_running_var_ = l_self_modules_net_modules_15_modules_shortcut_modules_1_parameters_weight_ = l_self_modules_net_modules_15_modules_shortcut_modules_1_parameters_bias_ = None
        input_58 = input_55 + input_57
        input_55 = input_57 = None
        input_59 = torch.nn.functional.relu(input_58, inplace = False)
        input_58 = None
        input_60 = torch.conv2d(input_59, l_self_modules_net_modules_17_modules_body_modules_0_modules_0_parameters_weight_, None, (1, 1), (1, 1), (1, 1), 1)
        l_self_modules_net_modules_17_modules_body_modules_0_modules_0_parameters_weight_ = None
        input_61 = torch.nn.functional.batch_norm(input_60, l_self_modules_net_modules_17_modules_body_modules_0_modules_1_buffers_running_mean_, l_self_modules_net_modules_17_modules_body_modules_0_modules_1_buffers_running_var_, l_self_modules_net_modules_17_modules_body_modules_0_modules_1_parameters_weight_, l_self_modules_net_modules_17_modules_body_modules_0_modules_1_parameters_bias_, False, 0.1, 1e-05)
        input_60 = l_self_modules_net_modules_17_modules_body_modules_0_modules_1_buffers_running_mean_ = l_self_modules_net_modules_17_modules_body_modules_0_modules_1_buffers_running_var_ = l_self_modules_net_modules_17_modules_body_modules_0_modules_1_parameters_weight_ = l_self_modules_net_modules_17_modules_body_modules_0_modules_1_parameters_bias_ = None
        input_62 = torch.nn.functional.relu(input_61, inplace = False)
        input_61 = None
        input_63 = torch.conv2d(input_62, l_self_modules_net_modules_17_modules_body_modules_2_modules_0_parameters_weight_, None, (1, 1), (1, 1), (1, 1), 1)
        input_62 = l_self_modules_net_modules_17_modules_body_modules_2_modules_0_parameters_weight_ = None
        input_64 = torch.nn.functional.batch_norm(input_63, l_self_modules_net_modules_17_modules_body_modules_2_modules_1_buffers_running_mean_, l_self_modules_net_modules_17_modules_body_modules_2_modules_1_buffers_running_var_, l_self_modules_net_modules_17_modules_body_modules_2_modules_1_parameters_weight_, l_self_modules_net_modules_17_modules_body_modules_2_modules_1_parameters_bias_, False, 0.1, 1e-05)
        input_63 = l_self_modules_net_modules_17_modules_body_modules_2_modules_1_buffers_running_mean_ = l_self_modules_net_modules_17_modules_body_modules_2_modules_1_buffers_running_var_ = l_self_modules_net_modules_17_modules_body_modules_2_modules_1_parameters_weight_ = l_self_modules_net_modules_17_modules_body_modules_2_modules_1_parameters_bias_ = None
        input_65 = input_64 + input_59
        input_64 = input_59 = None
        input_66 = torch.nn.functional.relu(input_65, inplace = False)
        input_65 = None
        adaptive_avg_pool2d = torch.nn.functional.adaptive_avg_pool2d(input_66, 1)
        input_66 = None
        flatten = adaptive_avg_pool2d.flatten(1)
        adaptive_avg_pool2d = None
        linear = torch._C._nn.linear(flatten, l_self_modules_head_parameters_weight_, l_self_modules_head_parameters_bias_)
        flatten = l_self_modules_head_parameters_weight_ = l_self_modules_head_parameters_bias_ = None
        return (linear,)
