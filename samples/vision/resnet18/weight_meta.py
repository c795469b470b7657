class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_0_modules_0_parameters_weight_"
    shape = [64, 3, 7, 7]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0006092769400714544
    std = 0.0815775293532733
    data = None


class Program_weight_tensor_meta_L_x_:
    name = "L_x_"
    shape = [1, 3, 224, 224]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0020657258235017837
    std = 1.0003828727377702
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_0_modules_1_buffers_running_mean_"
    shape = [64]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_0_modules_1_buffers_running_var_"
    shape = [64]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_0_modules_1_parameters_weight_"
    shape = [64]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0078390296548605
    std = 0.10525229202869858
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_0_modules_1_parameters_bias_"
    shape = [64]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.000982786420991033
    std = 0.09463043989908615
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_body_modules_0_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_3_modules_body_modules_0_modules_0_parameters_weight_"
    shape = [64, 64, 3, 3]
    dtype = "torch.float32"
    device = "cpu"
    mean = -4.594980760588224e-05
    std = 0.04175253254720123
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_body_modules_0_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_3_modules_body_modules_0_modules_1_buffers_running_mean_"
    shape = [64]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_body_modules_0_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_3_modules_body_modules_0_modules_1_buffers_running_var_"
    shape = [64]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_body_modules_0_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_3_modules_body_modules_0_modules_1_parameters_weight_"
    shape = [64]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.004151058383286
    std = 0.10173249904087373
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_body_modules_0_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_3_modules_body_modules_0_modules_1_parameters_bias_"
    shape = [64]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0074883972229145
    std = 0.09452581128643522
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_body_modules_2_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_3_modules_body_modules_2_modules_0_parameters_weight_"
    shape = [64, 64, 3, 3]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.00021619356053315109
    std = 0.041563280480683376
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_body_modules_2_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_3_modules_body_modules_2_modules_1_buffers_running_mean_"
    shape = [64]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_body_modules_2_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_3_modules_body_modules_2_modules_1_buffers_running_var_"
    shape = [64]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_body_modules_2_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_3_modules_body_modules_2_modules_1_parameters_weight_"
    shape = [64]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0250351652503014
    std = 0.1100278808402682
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_body_modules_2_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_3_modules_body_modules_2_modules_1_parameters_bias_"
    shape = [64]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.011046101310057566
    std = 0.10905348086580322
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_5_modules_body_modules_0_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_5_modules_body_modules_0_modules_0_parameters_weight_"
    shape = [64, 64, 3, 3]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.00016885769234501607
    std = 0.041615178414235524
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_5_modules_body_modules_0_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_5_modules_body_modules_0_modules_1_buffers_running_mean_"
    shape = [64]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_5_modules_body_modules_0_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_5_modules_body_modules_0_modules_1_buffers_running_var_"
    shape = [64]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_5_modules_body_modules_0_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_5_modules_body_modules_0_modules_1_parameters_weight_"
    shape = [64]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9826437765732408
    std = 0.10444386612300068
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_5_modules_body_modules_0_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_5_modules_body_modules_0_modules_1_parameters_bias_"
    shape = [64]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0059119713132531615
    std = 0.09920785393799651
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_5_modules_body_modules_2_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_5_modules_body_modules_2_modules_0_parameters_weight_"
    shape = [64, 64, 3, 3]
    dtype = "torch.float32"
    device = "cpu"
    mean = 2.7067836488048797e-05
    std = 0.041876104742142484
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_5_modules_body_modules_2_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_5_modules_body_modules_2_modules_1_buffers_running_mean_"
    shape = [64]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_5_modules_body_modules_2_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_5_modules_body_modules_2_modules_1_buffers_running_var_"
    shape = [64]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_5_modules_body_modules_2_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_5_modules_body_modules_2_modules_1_parameters_weight_"
    shape = [64]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9865583656355739
    std = 0.09230199238084799
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_5_modules_body_modules_2_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_5_modules_body_modules_2_modules_1_parameters_bias_"
    shape = [64]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.01097369298167905
    std = 0.09883778428184231
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_body_modules_0_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_7_modules_body_modules_0_modules_0_parameters_weight_"
    shape = [128, 64, 3, 3]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0001130377738287945
    std = 0.041533003291664795
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_body_modules_0_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_7_modules_body_modules_0_modules_1_buffers_running_mean_"
    shape = [128]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_body_modules_0_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_7_modules_body_modules_0_modules_1_buffers_running_var_"
    shape = [128]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_body_modules_0_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_7_modules_body_modules_0_modules_1_parameters_weight_"
    shape = [128]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0141353174112737
    std = 0.09589980661923383
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_body_modules_0_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_7_modules_body_modules_0_modules_1_parameters_bias_"
    shape = [128]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0031053729319410195
    std = 0.10784928186458784
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_body_modules_2_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_7_modules_body_modules_2_modules_0_parameters_weight_"
    shape = [128, 128, 3, 3]
    dtype = "torch.float32"
    device = "cpu"
    mean = -5.7914519137414346e-05
    std = 0.02949774601016654
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_body_modules_2_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_7_modules_body_modules_2_modules_1_buffers_running_mean_"
    shape = [128]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_body_modules_2_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_7_modules_body_modules_2_modules_1_buffers_running_var_"
    shape = [128]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_body_modules_2_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_7_modules_body_modules_2_modules_1_parameters_weight_"
    shape = [128]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0053720357827842
    std = 0.0936698070650028
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_body_modules_2_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_7_modules_body_modules_2_modules_1_parameters_bias_"
    shape = [128]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0008581849060647073
    std = 0.09615254554001497
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_shortcut_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_7_modules_shortcut_modules_0_parameters_weight_"
    shape = [128, 64, 1, 1]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0013564577003029044
    std = 0.12480028960889329
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_shortcut_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_7_modules_shortcut_modules_1_buffers_running_mean_"
    shape = [128]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_shortcut_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_7_modules_shortcut_modules_1_buffers_running_var_"
    shape = [128]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_shortcut_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_7_modules_shortcut_modules_1_parameters_weight_"
    shape = [128]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.016521334182471
    std = 0.1052411442220417
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_shortcut_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_7_modules_shortcut_modules_1_parameters_bias_"
    shape = [128]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0051692898352939665
    std = 0.08936883286589319
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_9_modules_body_modules_0_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_9_modules_body_modules_0_modules_0_parameters_weight_"
    shape = [128, 128, 3, 3]
    dtype = "torch.float32"
    device = "cpu"
    mean = -6.648103506141151e-05
    std = 0.02940776942899515
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_9_modules_body_modules_0_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_9_modules_body_modules_0_modules_1_buffers_running_mean_"
    shape = [128]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_9_modules_body_modules_0_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_9_modules_body_modules_0_modules_1_buffers_running_var_"
    shape = [128]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_9_modules_body_modules_0_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_9_modules_body_modules_0_modules_1_parameters_weight_"
    shape = [128]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0222528129816055
    std = 0.10198017417649229
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_9_modules_body_modules_0_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_9_modules_body_modules_0_modules_1_parameters_bias_"
    shape = [128]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.005359108261473011
    std = 0.09894124316805972
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_9_modules_body_modules_2_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_9_modules_body_modules_2_modules_0_parameters_weight_"
    shape = [128, 128, 3, 3]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.2173223102978767e-06
    std = 0.029523611451272483
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_9_modules_body_modules_2_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_9_modules_body_modules_2_modules_1_buffers_running_mean_"
    shape = [128]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_9_modules_body_modules_2_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_9_modules_body_modules_2_modules_1_buffers_running_var_"
    shape = [128]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_9_modules_body_modules_2_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_9_modules_body_modules_2_modules_1_parameters_weight_"
    shape = [128]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9987411652691662
    std = 0.09501987691629804
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_9_modules_body_modules_2_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_9_modules_body_modules_2_modules_1_parameters_bias_"
    shape = [128]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.007920925686448754
    std = 0.09884647791980974
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_11_modules_body_modules_0_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_11_modules_body_modules_0_modules_0_parameters_weight_"
    shape = [256, 128, 3, 3]
    dtype = "torch.float32"
    device = "cpu"
    mean = -4.349539956182216e-05
    std = 0.02953071824665594
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_11_modules_body_modules_0_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_11_modules_body_modules_0_modules_1_buffers_running_mean_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_11_modules_body_modules_0_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_11_modules_body_modules_0_modules_1_buffers_running_var_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_11_modules_body_modules_0_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_11_modules_body_modules_0_modules_1_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.016551465028897
    std = 0.09676384977806114
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_11_modules_body_modules_0_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_11_modules_body_modules_0_modules_1_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.007822385118060993
    std = 0.09477578516906622
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_11_modules_body_modules_2_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_11_modules_body_modules_2_modules_0_parameters_weight_"
    shape = [256, 256, 3, 3]
    dtype = "torch.float32"
    device = "cpu"
    mean = -1.2771355641169375e-05
    std = 0.02084379527367068
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_11_modules_body_modules_2_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_11_modules_body_modules_2_modules_1_buffers_running_mean_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_11_modules_body_modules_2_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_11_modules_body_modules_2_modules_1_buffers_running_var_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_11_modules_body_modules_2_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_11_modules_body_modules_2_modules_1_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0087316485587507
    std = 0.09423560788871027
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_11_modules_body_modules_2_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_11_modules_body_modules_2_modules_1_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.00378476072637568
    std = 0.09404339144051561
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_11_modules_shortcut_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_11_modules_shortcut_modules_0_parameters_weight_"
    shape = [256, 128, 1, 1]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0006450709266909056
    std = 0.08908579813037283
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_11_modules_shortcut_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_11_modules_shortcut_modules_1_buffers_running_mean_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_11_modules_shortcut_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_11_modules_shortcut_modules_1_buffers_running_var_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_11_modules_shortcut_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_11_modules_shortcut_modules_1_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9888581465929747
    std = 0.10067492822006809
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_11_modules_shortcut_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_11_modules_shortcut_modules_1_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.008256280922154247
    std = 0.0948462819666997
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_13_modules_body_modules_0_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_13_modules_body_modules_0_modules_0_parameters_weight_"
    shape = [256, 256, 3, 3]
    dtype = "torch.float32"
    device = "cpu"
    mean = -1.9481756843819687e-05
    std = 0.02083534224164111
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_13_modules_body_modules_0_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_13_modules_body_modules_0_modules_1_buffers_running_mean_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_13_modules_body_modules_0_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_13_modules_body_modules_0_modules_1_buffers_running_var_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_13_modules_body_modules_0_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_13_modules_body_modules_0_modules_1_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9988870471715927
    std = 0.09677579482968465
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_13_modules_body_modules_0_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_13_modules_body_modules_0_modules_1_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0010192390057568446
    std = 0.10656080092600848
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_13_modules_body_modules_2_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_13_modules_body_modules_2_modules_0_parameters_weight_"
    shape = [256, 256, 3, 3]
    dtype = "torch.float32"
    device = "cpu"
    mean = -2.48814815043806e-06
    std = 0.020821840628451636
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_13_modules_body_modules_2_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_13_modules_body_modules_2_modules_1_buffers_running_mean_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_13_modules_body_modules_2_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_13_modules_body_modules_2_modules_1_buffers_running_var_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_13_modules_body_modules_2_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_13_modules_body_modules_2_modules_1_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0024080656003207
    std = 0.09821794451381817
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_13_modules_body_modules_2_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_13_modules_body_modules_2_modules_1_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.007281866214157162
    std = 0.10476640341140324
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_15_modules_body_modules_0_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_15_modules_body_modules_0_modules_0_parameters_weight_"
    shape = [512, 256, 3, 3]
    dtype = "torch.float32"
    device = "cpu"
    mean = 9.950110142322642e-06
    std = 0.020853622941194302
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_15_modules_body_modules_0_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_15_modules_body_modules_0_modules_1_buffers_running_mean_"
    shape = [512]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_15_modules_body_modules_0_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_15_modules_body_modules_0_modules_1_buffers_running_var_"
    shape = [512]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_15_modules_body_modules_0_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_15_modules_body_modules_0_modules_1_parameters_weight_"
    shape = [512]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.00262070808094
    std = 0.09823448750848654
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_15_modules_body_modules_0_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_15_modules_body_modules_0_modules_1_parameters_bias_"
    shape = [512]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.001968875355316868
    std = 0.09770616496276746
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_15_modules_body_modules_2_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_15_modules_body_modules_2_modules_0_parameters_weight_"
    shape = [512, 512, 3, 3]
    dtype = "torch.float32"
    device = "cpu"
    mean = -6.124281141571129e-06
    std = 0.01472434504830214
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_15_modules_body_modules_2_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_15_modules_body_modules_2_modules_1_buffers_running_mean_"
    shape = [512]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_15_modules_body_modules_2_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_15_modules_body_modules_2_modules_1_buffers_running_var_"
    shape = [512]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_15_modules_body_modules_2_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_15_modules_body_modules_2_modules_1_parameters_weight_"
    shape = [512]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.000516765518114
    std = 0.0995164687025622
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_15_modules_body_modules_2_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_15_modules_body_modules_2_modules_1_parameters_bias_"
    shape = [512]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.00435548791756446
    std = 0.09542573070425672
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_15_modules_shortcut_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_15_modules_shortcut_modules_0_parameters_weight_"
    shape = [512, 256, 1, 1]
    dtype = "torch.float32"
    device = "cpu"
    mean = 4.3536104864535076e-05
    std = 0.06249984758855953
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_15_modules_shortcut_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_15_modules_shortcut_modules_1_buffers_running_mean_"
    shape = [512]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_15_modules_shortcut_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_15_modules_shortcut_modules_1_buffers_running_var_"
    shape = [512]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_15_modules_shortcut_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_15_modules_shortcut_modules_1_parameters_weight_"
    shape = [512]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.002147619961761
    std = 0.09310205153693196
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_15_modules_shortcut_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_15_modules_shortcut_modules_1_parameters_bias_"
    shape = [512]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0014027133789227264
    std = 0.09578400625258963
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_17_modules_body_modules_0_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_17_modules_body_modules_0_modules_0_parameters_weight_"
    shape = [512, 512, 3, 3]
    dtype = "torch.float32"
    device = "cpu"
    mean = -3.1413340302979823e-06
    std = 0.014736958974276616
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_17_modules_body_modules_0_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_17_modules_body_modules_0_modules_1_buffers_running_mean_"
    shape = [512]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_17_modules_body_modules_0_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_17_modules_body_modules_0_modules_1_buffers_running_var_"
    shape = [512]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_17_modules_body_modules_0_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_17_modules_body_modules_0_modules_1_parameters_weight_"
    shape = [512]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0003790750633925
    std = 0.0996485636969617
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_17_modules_body_modules_0_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_17_modules_body_modules_0_modules_1_parameters_bias_"
    shape = [512]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0049400891048900775
    std = 0.09779234048526951
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_17_modules_body_modules_2_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_17_modules_body_modules_2_modules_0_parameters_weight_"
    shape = [512, 512, 3, 3]
    dtype = "torch.float32"
    device = "cpu"
    mean = 2.061825970477542e-06
    std = 0.014727231518819583
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_17_modules_body_modules_2_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_17_modules_body_modules_2_modules_1_buffers_running_mean_"
    shape = [512]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_17_modules_body_modules_2_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_17_modules_body_modules_2_modules_1_buffers_running_var_"
    shape = [512]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_17_modules_body_modules_2_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_17_modules_body_modules_2_modules_1_parameters_weight_"
    shape = [512]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9971886810380965
    std = 0.10530073474280693
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_17_modules_body_modules_2_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_17_modules_body_modules_2_modules_1_parameters_bias_"
    shape = [512]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0015262306934573644
    std = 0.09762247842381966
    data = None


class Program_weight_tensor_meta_L_self_modules_head_parameters_weight_:
    name = "L_self_modules_head_parameters_weight_"
    shape = [1000, 512]
    dtype = "torch.float32"
    device = "cpu"
    mean = 5.5465430040100655e-05
    std = 0.04418979529455884
    data = None


class Program_weight_tensor_meta_L_self_modules_head_parameters_bias_:
    name = "L_self_modules_head_parameters_bias_"
    shape = [1000]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0008106203809920771
    std = 0.02539574420180679
    data = None
