class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_0_modules_0_parameters_weight_"
    shape = [32, 3, 3, 3]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.009527193367965217
    std = 0.20637258772959904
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
    shape = [32]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_0_modules_1_buffers_running_var_"
    shape = [32]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_0_modules_1_parameters_weight_"
    shape = [32]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9874113984405994
    std = 0.10593167181751525
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_0_modules_1_parameters_bias_"
    shape = [32]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0005064196448074654
    std = 0.0886488228309156
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_0_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_2_modules_0_modules_0_parameters_weight_"
    shape = [32, 1, 3, 3]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.006945321478092915
    std = 0.34520202109727305
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_0_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_2_modules_0_modules_1_buffers_running_mean_"
    shape = [32]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_0_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_2_modules_0_modules_1_buffers_running_var_"
    shape = [32]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_0_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_2_modules_0_modules_1_parameters_weight_"
    shape = [32]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0345321875065565
    std = 0.10570048707929146
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_0_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_2_modules_0_modules_1_parameters_bias_"
    shape = [32]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0019385345603950555
    std = 0.09733374995951115
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_2_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_2_modules_2_modules_0_parameters_weight_"
    shape = [16, 32, 1, 1]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.008190245939260876
    std = 0.17269346882803763
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_2_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_2_modules_2_modules_1_buffers_running_mean_"
    shape = [16]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_2_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_2_modules_2_modules_1_buffers_running_var_"
    shape = [16]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_2_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_2_modules_2_modules_1_parameters_weight_"
    shape = [16]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0054263211786747
    std = 0.09255376733826562
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_2_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_2_modules_2_modules_1_parameters_bias_"
    shape = [16]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.002479187722201459
    std = 0.10174362920066038
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_0_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_3_modules_0_modules_0_parameters_weight_"
    shape = [96, 16, 1, 1]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.003004366741379272
    std = 0.25182347771296637
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_0_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_3_modules_0_modules_1_buffers_running_mean_"
    shape = [96]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_0_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_3_modules_0_modules_1_buffers_running_var_"
    shape = [96]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_0_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_3_modules_0_modules_1_parameters_weight_"
    shape = [96]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9959248385081688
    std = 0.0959127835549993
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_0_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_3_modules_0_modules_1_parameters_bias_"
    shape = [96]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.004438816153803297
    std = 0.097799385396634
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_2_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_3_modules_2_modules_0_parameters_weight_"
    shape = [96, 1, 3, 3]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.008342352066796998
    std = 0.3383981376106268
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_2_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_3_modules_2_modules_1_buffers_running_mean_"
    shape = [96]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_2_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_3_modules_2_modules_1_buffers_running_var_"
    shape = [96]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_2_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_3_modules_2_modules_1_parameters_weight_"
    shape = [96]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0149449935803811
    std = 0.10083046804894703
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_2_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_3_modules_2_modules_1_parameters_bias_"
    shape = [96]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.005094096911003969
    std = 0.10437640933518834
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_4_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_3_modules_4_modules_0_parameters_weight_"
    shape = [24, 96, 1, 1]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0016756106021015664
    std = 0.10063842057585304
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_4_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_3_modules_4_modules_1_buffers_running_mean_"
    shape = [24]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_4_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_3_modules_4_modules_1_buffers_running_var_"
    shape = [24]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_4_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_3_modules_4_modules_1_parameters_weight_"
    shape = [24]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0044855972131093
    std = 0.10647876869990186
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_4_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_3_modules_4_modules_1_parameters_bias_"
    shape = [24]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.015753868576818302
    std = 0.10657671910977327
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_4_modules_body_modules_0_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_4_modules_body_modules_0_modules_0_parameters_weight_"
    shape = [144, 24, 1, 1]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.002722027583169401
    std = 0.20342287317742244
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_4_modules_body_modules_0_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_4_modules_body_modules_0_modules_1_buffers_running_mean_"
    shape = [144]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_4_modules_body_modules_0_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_4_modules_body_modules_0_modules_1_buffers_running_var_"
    shape = [144]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_4_modules_body_modules_0_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_4_modules_body_modules_0_modules_1_parameters_weight_"
    shape = [144]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9962568287220266
    std = 0.09374637095402752
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_4_modules_body_modules_0_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_4_modules_body_modules_0_modules_1_parameters_bias_"
    shape = [144]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.012206103292960001
    std = 0.10613234771837116
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_4_modules_body_modules_2_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_4_modules_body_modules_2_modules_0_parameters_weight_"
    shape = [144, 1, 3, 3]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.012011903843319297
    std = 0.33808922622283744
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_4_modules_body_modules_2_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_4_modules_body_modules_2_modules_1_buffers_running_mean_"
    shape = [144]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_4_modules_body_modules_2_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_4_modules_body_modules_2_modules_1_buffers_running_var_"
    shape = [144]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_4_modules_body_modules_2_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_4_modules_body_modules_2_modules_1_parameters_weight_"
    shape = [144]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9951688510676225
    std = 0.10034315378566126
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_4_modules_body_modules_2_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_4_modules_body_modules_2_modules_1_parameters_bias_"
    shape = [144]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.012742904041361827
    std = 0.10453823935170642
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_4_modules_body_modules_4_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_4_modules_body_modules_4_modules_0_parameters_weight_"
    shape = [24, 144, 1, 1]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0007133377287844825
    std = 0.08225557442673462
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_4_modules_body_modules_4_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_4_modules_body_modules_4_modules_1_buffers_running_mean_"
    shape = [24]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_4_modules_body_modules_4_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_4_modules_body_modules_4_modules_1_buffers_running_var_"
    shape = [24]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_4_modules_body_modules_4_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_4_modules_body_modules_4_modules_1_parameters_weight_"
    shape = [24]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0322053109606106
    std = 0.07355782321231373
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_4_modules_body_modules_4_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_4_modules_body_modules_4_modules_1_parameters_bias_"
    shape = [24]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.035936237953137606
    std = 0.11603888275345144
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_5_modules_0_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_5_modules_0_modules_0_parameters_weight_"
    shape = [144, 24, 1, 1]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0009176806048319324
    std = 0.20587511349233065
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_5_modules_0_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_5_modules_0_modules_1_buffers_running_mean_"
    shape = [144]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_5_modules_0_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_5_modules_0_modules_1_buffers_running_var_"
    shape = [144]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_5_modules_0_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_5_modules_0_modules_1_parameters_weight_"
    shape = [144]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9933775584730837
    std = 0.10520310136702259
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_5_modules_0_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_5_modules_0_modules_1_parameters_bias_"
    shape = [144]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.012747411363913367
    std = 0.09372781584602498
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_5_modules_2_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_5_modules_2_modules_0_parameters_weight_"
    shape = [144, 1, 3, 3]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.014103680723407851
    std = 0.3293963209073547
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_5_modules_2_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_5_modules_2_modules_1_buffers_running_mean_"
    shape = [144]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_5_modules_2_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_5_modules_2_modules_1_buffers_running_var_"
    shape = [144]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_5_modules_2_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_5_modules_2_modules_1_parameters_weight_"
    shape = [144]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.998951353960567
    std = 0.09704436623509809
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_5_modules_2_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_5_modules_2_modules_1_parameters_bias_"
    shape = [144]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0033464193861113423
    std = 0.09575286677798332
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_5_modules_4_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_5_modules_4_modules_0_parameters_weight_"
    shape = [32, 144, 1, 1]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0018567690312831786
    std = 0.08204022523146241
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_5_modules_4_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_5_modules_4_modules_1_buffers_running_mean_"
    shape = [32]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_5_modules_4_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_5_modules_4_modules_1_buffers_running_var_"
    shape = [32]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_5_modules_4_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_5_modules_4_modules_1_parameters_weight_"
    shape = [32]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9862924423068762
    std = 0.08002048206911178
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_5_modules_4_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_5_modules_4_modules_1_parameters_bias_"
    shape = [32]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.006608424795558676
    std = 0.08813733238260878
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_6_modules_body_modules_0_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_6_modules_body_modules_0_modules_0_parameters_weight_"
    shape = [192, 32, 1, 1]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0017989045290237964
    std = 0.17679617603662767
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_6_modules_body_modules_0_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_6_modules_body_modules_0_modules_1_buffers_running_mean_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_6_modules_body_modules_0_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_6_modules_body_modules_0_modules_1_buffers_running_var_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_6_modules_body_modules_0_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_6_modules_body_modules_0_modules_1_parameters_weight_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.000301550142467
    std = 0.10173836020264974
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_6_modules_body_modules_0_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_6_modules_body_modules_0_modules_1_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.009903391148175919
    std = 0.09784681383199201
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_6_modules_body_modules_2_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_6_modules_body_modules_2_modules_0_parameters_weight_"
    shape = [192, 1, 3, 3]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.02316801031451245
    std = 0.3391786359617523
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_6_modules_body_modules_2_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_6_modules_body_modules_2_modules_1_buffers_running_mean_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_6_modules_body_modules_2_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_6_modules_body_modules_2_modules_1_buffers_running_var_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_6_modules_body_modules_2_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_6_modules_body_modules_2_modules_1_parameters_weight_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9950662702322006
    std = 0.09832692073066127
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_6_modules_body_modules_2_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_6_modules_body_modules_2_modules_1_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.00674025082935259
    std = 0.10564815331263185
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_6_modules_body_modules_4_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_6_modules_body_modules_4_modules_0_parameters_weight_"
    shape = [32, 192, 1, 1]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.00019022385157940747
    std = 0.07322037733518574
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_6_modules_body_modules_4_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_6_modules_body_modules_4_modules_1_buffers_running_mean_"
    shape = [32]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_6_modules_body_modules_4_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_6_modules_body_modules_4_modules_1_buffers_running_var_"
    shape = [32]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_6_modules_body_modules_4_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_6_modules_body_modules_4_modules_1_parameters_weight_"
    shape = [32]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9971658438444138
    std = 0.07519594872703043
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_6_modules_body_modules_4_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_6_modules_body_modules_4_modules_1_parameters_bias_"
    shape = [32]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.06598154436505865
    std = 0.09686080389650191
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_body_modules_0_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_7_modules_body_modules_0_modules_0_parameters_weight_"
    shape = [192, 32, 1, 1]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0008658533682680177
    std = 0.17771301614312768
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_body_modules_0_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_7_modules_body_modules_0_modules_1_buffers_running_mean_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_body_modules_0_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_7_modules_body_modules_0_modules_1_buffers_running_var_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_body_modules_0_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_7_modules_body_modules_0_modules_1_parameters_weight_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0038083596155047
    std = 0.09777940888681316
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_body_modules_0_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_7_modules_body_modules_0_modules_1_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.015712097810042753
    std = 0.10024182476834675
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_body_modules_2_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_7_modules_body_modules_2_modules_0_parameters_weight_"
    shape = [192, 1, 3, 3]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.006228287053191808
    std = 0.341217405867298
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_body_modules_2_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_7_modules_body_modules_2_modules_1_buffers_running_mean_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_body_modules_2_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_7_modules_body_modules_2_modules_1_buffers_running_var_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_body_modules_2_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_7_modules_body_modules_2_modules_1_parameters_weight_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9958946689342459
    std = 0.10646666326709607
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_body_modules_2_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_7_modules_body_modules_2_modules_1_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0006925000137319633
    std = 0.09572680161055791
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_body_modules_4_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_7_modules_body_modules_4_modules_0_parameters_weight_"
    shape = [32, 192, 1, 1]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.000903564804477656
    std = 0.07197475914608471
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_body_modules_4_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_7_modules_body_modules_4_modules_1_buffers_running_mean_"
    shape = [32]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_body_modules_4_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_7_modules_body_modules_4_modules_1_buffers_running_var_"
    shape = [32]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_body_modules_4_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_7_modules_body_modules_4_modules_1_parameters_weight_"
    shape = [32]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0254955906420946
    std = 0.10105484386089392
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_body_modules_4_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_7_modules_body_modules_4_modules_1_parameters_bias_"
    shape = [32]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.011760058408071927
    std = 0.09479285413076936
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_8_modules_0_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_8_modules_0_modules_0_parameters_weight_"
    shape = [192, 32, 1, 1]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0021660650650086786
    std = 0.1769295091214656
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_8_modules_0_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_8_modules_0_modules_1_buffers_running_mean_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_8_modules_0_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_8_modules_0_modules_1_buffers_running_var_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_8_modules_0_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_8_modules_0_modules_1_parameters_weight_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.001432935707271
    std = 0.1027122154299946
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_8_modules_0_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_8_modules_0_modules_1_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0033132279264502054
    std = 0.0912713977046006
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_8_modules_2_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_8_modules_2_modules_0_parameters_weight_"
    shape = [192, 1, 3, 3]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.014201505103897118
    std = 0.3319758907963206
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_8_modules_2_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_8_modules_2_modules_1_buffers_running_mean_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_8_modules_2_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_8_modules_2_modules_1_buffers_running_var_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_8_modules_2_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_8_modules_2_modules_1_parameters_weight_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9952079964180788
    std = 0.08927026325509517
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_8_modules_2_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_8_modules_2_modules_1_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.012340990578366018
    std = 0.09701873703736158
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_8_modules_4_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_8_modules_4_modules_0_parameters_weight_"
    shape = [64, 192, 1, 1]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0008452402520929455
    std = 0.07190135972990183
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_8_modules_4_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_8_modules_4_modules_1_buffers_running_mean_"
    shape = [64]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_8_modules_4_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_8_modules_4_modules_1_buffers_running_var_"
    shape = [64]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_8_modules_4_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_8_modules_4_modules_1_parameters_weight_"
    shape = [64]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9828134756535292
    std = 0.10019073138793352
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_8_modules_4_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_8_modules_4_modules_1_parameters_bias_"
    shape = [64]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.010720452237364952
    std = 0.10176088885414154
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_9_modules_body_modules_0_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_9_modules_body_modules_0_modules_0_parameters_weight_"
    shape = [384, 64, 1, 1]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0011448059278419038
    std = 0.12489542766245061
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_9_modules_body_modules_0_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_9_modules_body_modules_0_modules_1_buffers_running_mean_"
    shape = [384]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_9_modules_body_modules_0_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_9_modules_body_modules_0_modules_1_buffers_running_var_"
    shape = [384]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_9_modules_body_modules_0_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_9_modules_body_modules_0_modules_1_parameters_weight_"
    shape = [384]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9879196751862764
    std = 0.09775485544982081
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_9_modules_body_modules_0_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_9_modules_body_modules_0_modules_1_parameters_bias_"
    shape = [384]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.004181051539944747
    std = 0.09592333021406922
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_9_modules_body_modules_2_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_9_modules_body_modules_2_modules_0_parameters_weight_"
    shape = [384, 1, 3, 3]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.011004658545794478
    std = 0.3402443524686218
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_9_modules_body_modules_2_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_9_modules_body_modules_2_modules_1_buffers_running_mean_"
    shape = [384]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_9_modules_body_modules_2_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_9_modules_body_modules_2_modules_1_buffers_running_var_"
    shape = [384]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_9_modules_body_modules_2_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_9_modules_body_modules_2_modules_1_parameters_weight_"
    shape = [384]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9952044657741984
    std = 0.09604642174820521
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_9_modules_body_modules_2_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_9_modules_body_modules_2_modules_1_parameters_bias_"
    shape = [384]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.009476419415932469
    std = 0.10014869461975202
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_9_modules_body_modules_4_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_9_modules_body_modules_4_modules_0_parameters_weight_"
    shape = [64, 384, 1, 1]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.000683053507494702
    std = 0.051099386905555516
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_9_modules_body_modules_4_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_9_modules_body_modules_4_modules_1_buffers_running_mean_"
    shape = [64]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_9_modules_body_modules_4_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_9_modules_body_modules_4_modules_1_buffers_running_var_"
    shape = [64]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_9_modules_body_modules_4_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_9_modules_body_modules_4_modules_1_parameters_weight_"
    shape = [64]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0146522605791688
    std = 0.09487104158234469
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_9_modules_body_modules_4_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_9_modules_body_modules_4_modules_1_parameters_bias_"
    shape = [64]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.011009788911906071
    std = 0.10199058632814262
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_10_modules_body_modules_0_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_10_modules_body_modules_0_modules_0_parameters_weight_"
    shape = [384, 64, 1, 1]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.00026862878953803904
    std = 0.12477466370302764
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_10_modules_body_modules_0_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_10_modules_body_modules_0_modules_1_buffers_running_mean_"
    shape = [384]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_10_modules_body_modules_0_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_10_modules_body_modules_0_modules_1_buffers_running_var_"
    shape = [384]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_10_modules_body_modules_0_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_10_modules_body_modules_0_modules_1_parameters_weight_"
    shape = [384]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.002042124203096
    std = 0.10486787098695867
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_10_modules_body_modules_0_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_10_modules_body_modules_0_modules_1_parameters_bias_"
    shape = [384]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.005136767677337654
    std = 0.09759028683899144
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_10_modules_body_modules_2_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_10_modules_body_modules_2_modules_0_parameters_weight_"
    shape = [384, 1, 3, 3]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.00016033845940489333
    std = 0.33186385992525275
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_10_modules_body_modules_2_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_10_modules_body_modules_2_modules_1_buffers_running_mean_"
    shape = [384]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_10_modules_body_modules_2_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_10_modules_body_modules_2_modules_1_buffers_running_var_"
    shape = [384]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_10_modules_body_modules_2_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_10_modules_body_modules_2_modules_1_parameters_weight_"
    shape = [384]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0000219823171694
    std = 0.09939720243825838
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_10_modules_body_modules_2_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_10_modules_body_modules_2_modules_1_parameters_bias_"
    shape = [384]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0020201532687641097
    std = 0.10222037515944087
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_10_modules_body_modules_4_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_10_modules_body_modules_4_modules_0_parameters_weight_"
    shape = [64, 384, 1, 1]
    dtype = "torch.float32"
    device = "cpu"
    mean = 8.749616478979001e-05
    std = 0.05119774604744167
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_10_modules_body_modules_4_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_10_modules_body_modules_4_modules_1_buffers_running_mean_"
    shape = [64]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_10_modules_body_modules_4_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_10_modules_body_modules_4_modules_1_buffers_running_var_"
    shape = [64]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_10_modules_body_modules_4_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_10_modules_body_modules_4_modules_1_parameters_weight_"
    shape = [64]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9888311354443431
    std = 0.09919477871358534
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_10_modules_body_modules_4_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_10_modules_body_modules_4_modules_1_parameters_bias_"
    shape = [64]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0027358018487575464
    std = 0.09501321482940762
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_11_modules_body_modules_0_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_11_modules_body_modules_0_modules_0_parameters_weight_"
    shape = [384, 64, 1, 1]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.00019682146371938444
    std = 0.12467412833387814
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_11_modules_body_modules_0_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_11_modules_body_modules_0_modules_1_buffers_running_mean_"
    shape = [384]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_11_modules_body_modules_0_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_11_modules_body_modules_0_modules_1_buffers_running_var_"
    shape = [384]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_11_modules_body_modules_0_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_11_modules_body_modules_0_modules_1_parameters_weight_"
    shape = [384]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9994532228447497
    std = 0.09529094101303566
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_11_modules_body_modules_0_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_11_modules_body_modules_0_modules_1_parameters_bias_"
    shape = [384]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0036245254101080113
    std = 0.0976807145574028
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_11_modules_body_modules_2_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_11_modules_body_modules_2_modules_0_parameters_weight_"
    shape = [384, 1, 3, 3]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0002184620445122905
    std = 0.3325004141301964
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_11_modules_body_modules_2_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_11_modules_body_modules_2_modules_1_buffers_running_mean_"
    shape = [384]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_11_modules_body_modules_2_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_11_modules_body_modules_2_modules_1_buffers_running_var_"
    shape = [384]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_11_modules_body_modules_2_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_11_modules_body_modules_2_modules_1_parameters_weight_"
    shape = [384]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.00118469990169
    std = 0.09721406842074186
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_11_modules_body_modules_2_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_11_modules_body_modules_2_modules_1_parameters_bias_"
    shape = [384]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0016587056552831807
    std = 0.09696514761535413
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_11_modules_body_modules_4_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_11_modules_body_modules_4_modules_0_parameters_weight_"
    shape = [64, 384, 1, 1]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0005043800225341122
    std = 0.05121224418908187
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_11_modules_body_modules_4_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_11_modules_body_modules_4_modules_1_buffers_running_mean_"
    shape = [64]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_11_modules_body_modules_4_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_11_modules_body_modules_4_modules_1_buffers_running_var_"
    shape = [64]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_11_modules_body_modules_4_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_11_modules_body_modules_4_modules_1_parameters_weight_"
    shape = [64]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0042492803186178
    std = 0.10292989574413616
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_11_modules_body_modules_4_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_11_modules_body_modules_4_modules_1_parameters_bias_"
    shape = [64]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.011051325373045984
    std = 0.10000847524819721
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_12_modules_0_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_12_modules_0_modules_0_parameters_weight_"
    shape = [384, 64, 1, 1]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0002793537351502747
    std = 0.12491316708290734
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_12_modules_0_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_12_modules_0_modules_1_buffers_running_mean_"
    shape = [384]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_12_modules_0_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_12_modules_0_modules_1_buffers_running_var_"
    shape = [384]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_12_modules_0_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_12_modules_0_modules_1_parameters_weight_"
    shape = [384]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0040322461475928
    std = 0.10736156389757048
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_12_modules_0_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_12_modules_0_modules_1_parameters_bias_"
    shape = [384]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.00030814354912915104
    std = 0.10060877833848411
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_12_modules_2_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_12_modules_2_modules_0_parameters_weight_"
    shape = [384, 1, 3, 3]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.00034907835230636985
    std = 0.3346591339674971
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_12_modules_2_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_12_modules_2_modules_1_buffers_running_mean_"
    shape = [384]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_12_modules_2_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_12_modules_2_modules_1_buffers_running_var_"
    shape = [384]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_12_modules_2_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_12_modules_2_modules_1_parameters_weight_"
    shape = [384]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.005296581114332
    std = 0.09492470870325831
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_12_modules_2_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_12_modules_2_modules_1_parameters_bias_"
    shape = [384]
    dtype = "torch.float32"
    device = "cpu"
    mean = -8.039379766463146e-05
    std = 0.1009631565926571
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_12_modules_4_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_12_modules_4_modules_0_parameters_weight_"
    shape = [96, 384, 1, 1]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0005017494533613628
    std = 0.05098427496645193
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_12_modules_4_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_12_modules_4_modules_1_buffers_running_mean_"
    shape = [96]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_12_modules_4_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_12_modules_4_modules_1_buffers_running_var_"
    shape = [96]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_12_modules_4_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_12_modules_4_modules_1_parameters_weight_"
    shape = [96]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0190536603331566
    std = 0.08411833035225573
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_12_modules_4_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_12_modules_4_modules_1_parameters_bias_"
    shape = [96]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.01551187995695121
    std = 0.10065943746792855
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_13_modules_body_modules_0_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_13_modules_body_modules_0_modules_0_parameters_weight_"
    shape = [576, 96, 1, 1]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0001566232550329945
    std = 0.10237706034294565
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_13_modules_body_modules_0_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_13_modules_body_modules_0_modules_1_buffers_running_mean_"
    shape = [576]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_13_modules_body_modules_0_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_13_modules_body_modules_0_modules_1_buffers_running_var_"
    shape = [576]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_13_modules_body_modules_0_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_13_modules_body_modules_0_modules_1_parameters_weight_"
    shape = [576]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0026327016659908
    std = 0.09344013672646424
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_13_modules_body_modules_0_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_13_modules_body_modules_0_modules_1_parameters_bias_"
    shape = [576]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.004305605388626393
    std = 0.1018807584129626
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_13_modules_body_modules_2_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_13_modules_body_modules_2_modules_0_parameters_weight_"
    shape = [576, 1, 3, 3]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.000866589164604437
    std = 0.33394329000768674
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_13_modules_body_modules_2_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_13_modules_body_modules_2_modules_1_buffers_running_mean_"
    shape = [576]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_13_modules_body_modules_2_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_13_modules_body_modules_2_modules_1_buffers_running_var_"
    shape = [576]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_13_modules_body_modules_2_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_13_modules_body_modules_2_modules_1_parameters_weight_"
    shape = [576]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9989917062015997
    std = 0.1026747473010343
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_13_modules_body_modules_2_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_13_modules_body_modules_2_modules_1_parameters_bias_"
    shape = [576]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0019154830063901802
    std = 0.10710469966021373
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_13_modules_body_modules_4_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_13_modules_body_modules_4_modules_0_parameters_weight_"
    shape = [96, 576, 1, 1]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.00010264210359601244
    std = 0.04191313074499343
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_13_modules_body_modules_4_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_13_modules_body_modules_4_modules_1_buffers_running_mean_"
    shape = [96]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_13_modules_body_modules_4_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_13_modules_body_modules_4_modules_1_buffers_running_var_"
    shape = [96]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_13_modules_body_modules_4_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_13_modules_body_modules_4_modules_1_parameters_weight_"
    shape = [96]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0077324385444324
    std = 0.09268242729395028
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_13_modules_body_modules_4_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_13_modules_body_modules_4_modules_1_parameters_bias_"
    shape = [96]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.013753285161025511
    std = 0.10199928363023675
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_14_modules_body_modules_0_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_14_modules_body_modules_0_modules_0_parameters_weight_"
    shape = [576, 96, 1, 1]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0002593772342806
    std = 0.10267299440540745
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_14_modules_body_modules_0_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_14_modules_body_modules_0_modules_1_buffers_running_mean_"
    shape = [576]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_14_modules_body_modules_0_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_14_modules_body_modules_0_modules_1_buffers_running_var_"
    shape = [576]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_14_modules_body_modules_0_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_14_modules_body_modules_0_modules_1_parameters_weight_"
    shape = [576]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9984366254260143
    std = 0.09930887026408457
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_14_modules_body_modules_0_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_14_modules_body_modules_0_modules_1_parameters_bias_"
    shape = [576]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.006084052956415083
    std = 0.0951419944323567
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_14_modules_body_modules_2_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_14_modules_body_modules_2_modules_0_parameters_weight_"
    shape = [576, 1, 3, 3]
    dtype = "torch.float32"
    device = "cpu"
    mean = 2.412734457204441e-05
    std = 0.33605801558851006
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_14_modules_body_modules_2_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_14_modules_body_modules_2_modules_1_buffers_running_mean_"
    shape = [576]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_14_modules_body_modules_2_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_14_modules_body_modules_2_modules_1_buffers_running_var_"
    shape = [576]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_14_modules_body_modules_2_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_14_modules_body_modules_2_modules_1_parameters_weight_"
    shape = [576]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0025146674985688
    std = 0.09967989881599085
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_14_modules_body_modules_2_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_14_modules_body_modules_2_modules_1_parameters_bias_"
    shape = [576]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.00118130491784522
    std = 0.10001236881362176
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_14_modules_body_modules_4_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_14_modules_body_modules_4_modules_0_parameters_weight_"
    shape = [96, 576, 1, 1]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.00012219155691386676
    std = 0.04152565185066252
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_14_modules_body_modules_4_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_14_modules_body_modules_4_modules_1_buffers_running_mean_"
    shape = [96]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_14_modules_body_modules_4_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_14_modules_body_modules_4_modules_1_buffers_running_var_"
    shape = [96]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_14_modules_body_modules_4_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_14_modules_body_modules_4_modules_1_parameters_weight_"
    shape = [96]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9860483724623919
    std = 0.10424798131635557
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_14_modules_body_modules_4_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_14_modules_body_modules_4_modules_1_parameters_bias_"
    shape = [96]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.010132943302096464
    std = 0.10114735246332485
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_15_modules_0_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_15_modules_0_modules_0_parameters_weight_"
    shape = [576, 96, 1, 1]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0003178233909442554
    std = 0.10178859471984142
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_15_modules_0_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_15_modules_0_modules_1_buffers_running_mean_"
    shape = [576]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_15_modules_0_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_15_modules_0_modules_1_buffers_running_var_"
    shape = [576]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_15_modules_0_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_15_modules_0_modules_1_parameters_weight_"
    shape = [576]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0023197672433324
    std = 0.10498998670946978
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_15_modules_0_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_15_modules_0_modules_1_parameters_bias_"
    shape = [576]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.002562283925701397
    std = 0.10010719754555927
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_15_modules_2_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_15_modules_2_modules_0_parameters_weight_"
    shape = [576, 1, 3, 3]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.006369386664577751
    std = 0.33077996621584144
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_15_modules_2_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_15_modules_2_modules_1_buffers_running_mean_"
    shape = [576]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_15_modules_2_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_15_modules_2_modules_1_buffers_running_var_"
    shape = [576]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_15_modules_2_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_15_modules_2_modules_1_parameters_weight_"
    shape = [576]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9992723238343993
    std = 0.0994076355909981
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_15_modules_2_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_15_modules_2_modules_1_parameters_bias_"
    shape = [576]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.015938818592682463
    std = 0.10202738805599595
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_15_modules_4_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_15_modules_4_modules_0_parameters_weight_"
    shape = [160, 576, 1, 1]
    dtype = "torch.float32"
    device = "cpu"
    mean = 8.429070585057967e-05
    std = 0.04160789831788967
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_15_modules_4_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_15_modules_4_modules_1_buffers_running_mean_"
    shape = [160]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_15_modules_4_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_15_modules_4_modules_1_buffers_running_var_"
    shape = [160]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_15_modules_4_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_15_modules_4_modules_1_parameters_weight_"
    shape = [160]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0115643549710511
    std = 0.09058681121446926
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_15_modules_4_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_15_modules_4_modules_1_parameters_bias_"
    shape = [160]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0015597683951909858
    std = 0.10676758391222176
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_16_modules_body_modules_0_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_16_modules_body_modules_0_modules_0_parameters_weight_"
    shape = [960, 160, 1, 1]
    dtype = "torch.float32"
    device = "cpu"
    mean = -5.6683478587173234e-05
    std = 0.07887890357745511
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_16_modules_body_modules_0_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_16_modules_body_modules_0_modules_1_buffers_running_mean_"
    shape = [960]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_16_modules_body_modules_0_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_16_modules_body_modules_0_modules_1_buffers_running_var_"
    shape = [960]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_16_modules_body_modules_0_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_16_modules_body_modules_0_modules_1_parameters_weight_"
    shape = [960]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.996893266402185
    std = 0.10118270747770508
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_16_modules_body_modules_0_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_16_modules_body_modules_0_modules_1_parameters_bias_"
    shape = [960]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0031701519919200413
    std = 0.10734950809286775
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_16_modules_body_modules_2_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_16_modules_body_modules_2_modules_0_parameters_weight_"
    shape = [960, 1, 3, 3]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.003964274678669763
    std = 0.33377474437532
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_16_modules_body_modules_2_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_16_modules_body_modules_2_modules_1_buffers_running_mean_"
    shape = [960]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_16_modules_body_modules_2_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_16_modules_body_modules_2_modules_1_buffers_running_var_"
    shape = [960]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_16_modules_body_modules_2_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_16_modules_body_modules_2_modules_1_parameters_weight_"
    shape = [960]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0027273988351226
    std = 0.10243967159819473
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_16_modules_body_modules_2_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_16_modules_body_modules_2_modules_1_parameters_bias_"
    shape = [960]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.003336869740481537
    std = 0.10201639247592545
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_16_modules_body_modules_4_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_16_modules_body_modules_4_modules_0_parameters_weight_"
    shape = [160, 960, 1, 1]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.00010002072776450137
    std = 0.03240114167419516
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_16_modules_body_modules_4_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_16_modules_body_modules_4_modules_1_buffers_running_mean_"
    shape = [160]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_16_modules_body_modules_4_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_16_modules_body_modules_4_modules_1_buffers_running_var_"
    shape = [160]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_16_modules_body_modules_4_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_16_modules_body_modules_4_modules_1_parameters_weight_"
    shape = [160]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9995477199554443
    std = 0.09852680869155749
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_16_modules_body_modules_4_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_16_modules_body_modules_4_modules_1_parameters_bias_"
    shape = [160]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.002649027709776419
    std = 0.10092900726695961
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_17_modules_body_modules_0_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_17_modules_body_modules_0_modules_0_parameters_weight_"
    shape = [960, 160, 1, 1]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0002575537200191454
    std = 0.07910876940413968
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_17_modules_body_modules_0_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_17_modules_body_modules_0_modules_1_buffers_running_mean_"
    shape = [960]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_17_modules_body_modules_0_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_17_modules_body_modules_0_modules_1_buffers_running_var_"
    shape = [960]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_17_modules_body_modules_0_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_17_modules_body_modules_0_modules_1_parameters_weight_"
    shape = [960]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9980087521796425
    std = 0.10055919317986299
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_17_modules_body_modules_0_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_17_modules_body_modules_0_modules_1_parameters_bias_"
    shape = [960]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0008838000305217975
    std = 0.10071386012432645
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_17_modules_body_modules_2_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_17_modules_body_modules_2_modules_0_parameters_weight_"
    shape = [960, 1, 3, 3]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0030150244757881713
    std = 0.328804976496595
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_17_modules_body_modules_2_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_17_modules_body_modules_2_modules_1_buffers_running_mean_"
    shape = [960]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_17_modules_body_modules_2_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_17_modules_body_modules_2_modules_1_buffers_running_var_"
    shape = [960]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_17_modules_body_modules_2_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_17_modules_body_modules_2_modules_1_parameters_weight_"
    shape = [960]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9998923097426693
    std = 0.10145326172235702
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_17_modules_body_modules_2_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_17_modules_body_modules_2_modules_1_parameters_bias_"
    shape = [960]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0020107282567778384
    std = 0.10317983060432184
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_17_modules_body_modules_4_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_17_modules_body_modules_4_modules_0_parameters_weight_"
    shape = [160, 960, 1, 1]
    dtype = "torch.float32"
    device = "cpu"
    mean = -2.315815147844319e-06
    std = 0.03233755437167757
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_17_modules_body_modules_4_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_17_modules_body_modules_4_modules_1_buffers_running_mean_"
    shape = [160]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_17_modules_body_modules_4_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_17_modules_body_modules_4_modules_1_buffers_running_var_"
    shape = [160]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_17_modules_body_modules_4_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_17_modules_body_modules_4_modules_1_parameters_weight_"
    shape = [160]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0044924326241016
    std = 0.10037637942756597
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_17_modules_body_modules_4_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_17_modules_body_modules_4_modules_1_parameters_bias_"
    shape = [160]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.020745302877548964
    std = 0.09663107921539417
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_18_modules_0_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_18_modules_0_modules_0_parameters_weight_"
    shape = [960, 160, 1, 1]
    dtype = "torch.float32"
    device = "cpu"
    mean = 4.9930226202394473e-05
    std = 0.07899878535758648
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_18_modules_0_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_18_modules_0_modules_1_buffers_running_mean_"
    shape = [960]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_18_modules_0_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_18_modules_0_modules_1_buffers_running_var_"
    shape = [960]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_18_modules_0_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_18_modules_0_modules_1_parameters_weight_"
    shape = [960]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.000275337137282
    std = 0.10084420553700837
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_18_modules_0_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_18_modules_0_modules_1_parameters_bias_"
    shape = [960]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0012973795641755715
    std = 0.10040295284511619
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_18_modules_2_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_18_modules_2_modules_0_parameters_weight_"
    shape = [960, 1, 3, 3]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.007302254217538112
    std = 0.33542235566781226
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_18_modules_2_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_18_modules_2_modules_1_buffers_running_mean_"
    shape = [960]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_18_modules_2_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_18_modules_2_modules_1_buffers_running_var_"
    shape = [960]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_18_modules_2_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_18_modules_2_modules_1_parameters_weight_"
    shape = [960]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0066790715480844
    std = 0.09546273770566147
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_18_modules_2_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_18_modules_2_modules_1_parameters_bias_"
    shape = [960]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0020864473198647223
    std = 0.1005605351367811
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_18_modules_4_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_18_modules_4_modules_0_parameters_weight_"
    shape = [320, 960, 1, 1]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.00011248136945694182
    std = 0.0322616349008056
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_18_modules_4_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_18_modules_4_modules_1_buffers_running_mean_"
    shape = [320]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_18_modules_4_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_18_modules_4_modules_1_buffers_running_var_"
    shape = [320]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_18_modules_4_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_18_modules_4_modules_1_parameters_weight_"
    shape = [320]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9893951389938593
    std = 0.0969761656174749
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_18_modules_4_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_18_modules_4_modules_1_parameters_bias_"
    shape = [320]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.00458082095365171
    std = 0.10400297284488075
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_19_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_19_modules_0_parameters_weight_"
    shape = [1280, 320, 1, 1]
    dtype = "torch.float32"
    device = "cpu"
    mean = 4.40923921287735e-05
    std = 0.05589417696921491
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_19_modules_1_buffers_running_mean_:
    name = "L_self_modules_net_modules_19_modules_1_buffers_running_mean_"
    shape = [1280]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0
    std = 0.0
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_19_modules_1_buffers_running_var_:
    name = "L_self_modules_net_modules_19_modules_1_buffers_running_var_"
    shape = [1280]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0
    std = 0.0
    data = None
    min_val = 0


class Program_weight_tensor_meta_L_self_modules_net_modules_19_modules_1_parameters_weight_:
    name = "L_self_modules_net_modules_19_modules_1_parameters_weight_"
    shape = [1280]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0022806501016022
    std = 0.10289730363673448
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_19_modules_1_parameters_bias_:
    name = "L_self_modules_net_modules_19_modules_1_parameters_bias_"
    shape = [1280]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.005454482306160457
    std = 0.09943661085932469
    data = None


class Program_weight_tensor_meta_L_self_modules_head_parameters_weight_:
    name = "L_self_modules_head_parameters_weight_"
    shape = [1000, 1280]
    dtype = "torch.float32"
    device = "cpu"
    mean = -1.7527479141892065e-06
    std = 0.027950085386208235
    data = None


class Program_weight_tensor_meta_L_self_modules_head_parameters_bias_:
    name = "L_self_modules_head_parameters_bias_"
    shape = [1000]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0003812075288624328
    std = 0.016264368856402322
    data = None
