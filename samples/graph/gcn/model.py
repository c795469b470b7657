import torch
from torch import device


class GraphModule(torch.nn.Module):
    def forward(
        self,
        L_x_: torch.Tensor,
        L_edge_index_: torch.Tensor,
        L_self_modules_first_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_first_parameters_bias_: torch.nn.parameter.Parameter,
        L_self_modules_second_parameters_weight_: torch.nn.parameter.Parameter,
        L_self_modules_second_parameters_bias_: torch.nn.parameter.Parameter,
    ):
        l_x_ = L_x_
        l_edge_index_ = L_edge_index_
        l_self_modules_first_parameters_weight_ = L_self_modules_first_parameters_weight_
        l_self_modules_first_parameters_bias_ = L_self_modules_first_parameters_bias_
        l_self_modules_second_parameters_weight_ = L_self_modules_second_parameters_weight_
        l_self_modules_second_parameters_bias_ = L_self_modules_second_parameters_bias_
        loops = torch.arange(2708, device = device(type='cpu'))
        getitem = l_edge_index_[0]
        source = torch.cat([getitem, loops])
        getitem = None
        getitem_1 = l_edge_index_[1]
        l_edge_index_ = None
        target = torch.cat([getitem_1, loops])
        getitem_1 = loops = None
        new_zeros = l_x_.new_zeros(2708)
        new_ones = l_x_.new_ones(13264)
        degree = new_zeros.scatter_add(0, target, new_ones)
        new_zeros = new_ones = None
        index_select = degree.index_select(0, source)
        index_select_1 = degree.index_select(0, target)
        degree = None
        mul = index_select * index_select_1
        index_select = index_select_1 = None
        rsqrt = mul.rsqrt()
        mul = None
        weight = rsqrt[(slice(None, None, None), None)]
        rsqrt = None
        linear = torch._C._nn.linear(l_x_, l_self_modules_first_parameters_weight_, l_self_modules_first_parameters_bias_)
        l_x_ = l_self_modules_first_parameters_weight_ = l_self_modules_first_parameters_bias_ = None
        index_select_2 = linear.index_select(0, source)
        messages = index_select_2 * weight
        index_select_2 = None
        zeros_like = torch.zeros_like(linear)
        linear = None
        getitem_3 = target[(slice(None, None, None), None)]
        expand_as = getitem_3.expand_as(messages)
        getitem_3 = None
        scatter_add_1 = zeros_like.scatter_add(0, expand_as, messages)
        zeros_like = expand_as = messages = None
        relu = scatter_add_1.relu()
        scatter_add_1 = None
        linear_1 = torch._C._nn.linear(relu, l_self_modules_second_parameters_weight_, l_self_modules_second_parameters_bias_)
        relu = l_self_modules_second_parameters_weight_ = l_self_modules_second_parameters_bias_ = None
        index_select_3 = linear_1.index_select(0, source)
        source = None
        messages_1 = index_select_3 * weight
        index_select_3 = weight = None
        zeros_like_1 = torch.zeros_like(linear_1)
        linear_1 = None
        getitem_4 = target[(slice(None, None, None), None)]
        target = None
        expand_as_1 = getitem_4.expand_as(messages_1)
        getitem_4 = None
        scatter_add_2 = zeros_like_1.scatter_add(0, expand_as_1, messages_1)
        zeros_like_1 = expand_as_1 = messages_1 = None
        log_softmax = scatter_add_2.log_softmax(1)
        scatter_add_2 = None
        return (log_softmax,)
