class Program_weight_tensor_meta_L_self_modules_words_parameters_weight_:
    name = "L_self_modules_words_parameters_weight_"
    shape = [30522, 256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 3.550283522818601e-06
    std = 0.05000112531081318
    data = None


class Program_weight_tensor_meta_L_input_ids_:
    name = "L_input_ids_"
    shape = [1, 128]
    dtype = "torch.int64"
    device = "cpu"
    mean = None
    std = None
    data = [19485, 9813, 4657, 16050, 9085, 23556, 4802, 5508, 24063, 21904, 12806, 6153, 14165, 3143, 29943, 21647, 11733, 19247, 24258, 21161, 8286, 18066, 29266, 25327, 23084, 14917, 5787, 24077, 7837, 5064, 16592, 19056, 14969, 19905, 26458, 14177, 10791, 9222, 727, 20362, 12621, 13085, 15245, 8286, 28958, 19421, 19369, 9202, 14650, 12178, 27723, 21655, 26858, 3946, 10643, 30201, 21973, 23979, 2475, 27939, 17210, 5009, 3257, 22018, 19464, 18059, 28822, 27898, 6666, 9350, 9326, 236, 5946, 3858, 4581, 23642, 2268, 19539, 12130, 8228, 27641, 23537, 20796, 3252, 30317, 26762, 13589, 20085, 544, 25363, 20512, 27553, 2071, 16121, 3438, 7484, 20618, 19348, 668, 21891, 29285, 4161, 17309, 21205, 24886, 10543, 18009, 6299, 16202, 20611, 5005, 1716, 21555, 575, 3683, 10391, 13289, 19324, 29933, 9589, 15595, 2752, 7843, 15042, 13864, 16450, 10337, 28982]


class Program_weight_tensor_meta_L_self_modules_positions_parameters_weight_:
    name = "L_self_modules_positions_parameters_weight_"
    shape = [512, 256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -3.6226498310854916e-05
    std = 0.050131752907392045
    data = None


class Program_weight_tensor_meta_L_self_modules_norm_parameters_weight_:
    name = "L_self_modules_norm_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.998115322785452
    std = 0.10771421178823434
    data = None


class Program_weight_tensor_meta_L_self_modules_norm_parameters_bias_:
    name = "L_self_modules_norm_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.009390255101948242
    std = 0.09815349159408505
    data = None


class Program_weight_tensor_meta_L_attention_mask_:
    name = "L_attention_mask_"
    shape = [1, 128]
    dtype = "torch.int64"
    device = "cpu"
    mean = None
    std = None
    data = [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_attention_modules_qkv_parameters_weight_:
    name = "L_self_modules_net_modules_0_modules_attention_modules_qkv_parameters_weight_"
    shape = [768, 256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.8884612767641289e-06
    std = 0.062418417506058636
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_attention_modules_qkv_parameters_bias_:
    name = "L_self_modules_net_modules_0_modules_attention_modules_qkv_parameters_bias_"
    shape = [768]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0006708772561978549
    std = 0.03641802777583074
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_attention_modules_out_parameters_weight_:
    name = "L_self_modules_net_modules_0_modules_attention_modules_out_parameters_weight_"
    shape = [256, 256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.00016411878217890367
    std = 0.062418605579803645
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_attention_modules_out_parameters_bias_:
    name = "L_self_modules_net_modules_0_modules_attention_modules_out_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0019624262931756675
    std = 0.03803516640190463
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_norm1_parameters_weight_:
    name = "L_self_modules_net_modules_0_modules_norm1_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0108376175630838
    std = 0.09979264628213101
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_norm1_parameters_bias_:
    name = "L_self_modules_net_modules_0_modules_norm1_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0024468210987151906
    std = 0.10607332251576199
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_mlp_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_0_modules_mlp_modules_0_parameters_weight_"
    shape = [1024, 256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.000166195916847636
    std = 0.06273050271211073
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_mlp_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_0_modules_mlp_modules_0_parameters_bias_"
    shape = [1024]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.00019074990996159613
    std = 0.03611377005203464
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_mlp_modules_2_parameters_weight_:
    name = "L_self_modules_net_modules_0_modules_mlp_modules_2_parameters_weight_"
    shape = [256, 1024]
    dtype = "torch.float32"
    device = "cpu"
    mean = 6.039302106506137e-05
    std = 0.03130739043689971
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_mlp_modules_2_parameters_bias_:
    name = "L_self_modules_net_modules_0_modules_mlp_modules_2_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0007281789876287803
    std = 0.01899865132165206
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_norm2_parameters_weight_:
    name = "L_self_modules_net_modules_0_modules_norm2_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0043067371007055
    std = 0.09624705047090275
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_norm2_parameters_bias_:
    name = "L_self_modules_net_modules_0_modules_norm2_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0030255142437454197
    std = 0.10244432416867345
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_attention_modules_qkv_parameters_weight_:
    name = "L_self_modules_net_modules_1_modules_attention_modules_qkv_parameters_weight_"
    shape = [576, 256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -9.994861799092307e-05
    std = 0.06250010384171015
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_attention_modules_qkv_parameters_bias_:
    name = "L_self_modules_net_modules_1_modules_attention_modules_qkv_parameters_bias_"
    shape = [576]
    dtype = "torch.float32"
    device = "cpu"
    mean = -4.0563030375374685e-05
    std = 0.03533977702397318
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_attention_modules_out_parameters_weight_:
    name = "L_self_modules_net_modules_1_modules_attention_modules_out_parameters_weight_"
    shape = [256, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -1.3687535321637209e-05
    std = 0.0722867948745772
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_attention_modules_out_parameters_bias_:
    name = "L_self_modules_net_modules_1_modules_attention_modules_out_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0032328939431494064
    std = 0.03988913213789519
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_norm1_parameters_weight_:
    name = "L_self_modules_net_modules_1_modules_norm1_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0008202337194234
    std = 0.09763829100137345
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_norm1_parameters_bias_:
    name = "L_self_modules_net_modules_1_modules_norm1_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.009109737549465535
    std = 0.09853358816630595
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_mlp_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_1_modules_mlp_modules_0_parameters_weight_"
    shape = [704, 256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0002692564897185043
    std = 0.062363300815252376
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_mlp_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_1_modules_mlp_modules_0_parameters_bias_"
    shape = [704]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.001999152231622826
    std = 0.03740583937062122
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_mlp_modules_2_parameters_weight_:
    name = "L_self_modules_net_modules_1_modules_mlp_modules_2_parameters_weight_"
    shape = [256, 704]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.3970010657184243e-05
    std = 0.03771857082325682
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_mlp_modules_2_parameters_bias_:
    name = "L_self_modules_net_modules_1_modules_mlp_modules_2_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 6.360898555612948e-05
    std = 0.021937230069423837
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_norm2_parameters_weight_:
    name = "L_self_modules_net_modules_1_modules_norm2_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9991811153013259
    std = 0.10015287340434977
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_norm2_parameters_bias_:
    name = "L_self_modules_net_modules_1_modules_norm2_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0057776208808206775
    std = 0.10507725833223323
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_attention_modules_qkv_parameters_weight_:
    name = "L_self_modules_net_modules_2_modules_attention_modules_qkv_parameters_weight_"
    shape = [192, 256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.00010309078376339893
    std = 0.06270231602424929
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_attention_modules_qkv_parameters_bias_:
    name = "L_self_modules_net_modules_2_modules_attention_modules_qkv_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0016981015214696527
    std = 0.03626150198026297
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_attention_modules_out_parameters_weight_:
    name = "L_self_modules_net_modules_2_modules_attention_modules_out_parameters_weight_"
    shape = [256, 64]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0015412402148369253
    std = 0.12491767145665893
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_attention_modules_out_parameters_bias_:
    name = "L_self_modules_net_modules_2_modules_attention_modules_out_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.00791929819388315
    std = 0.06814159835740928
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_norm1_parameters_weight_:
    name = "L_self_modules_net_modules_2_modules_norm1_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0007490629795939
    std = 0.09811683861058142
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_norm1_parameters_bias_:
    name = "L_self_modules_net_modules_2_modules_norm1_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.007148161843190337
    std = 0.09405548729099546
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_mlp_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_2_modules_mlp_modules_0_parameters_weight_"
    shape = [320, 256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.00012131775823960856
    std = 0.06248204557980403
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_mlp_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_2_modules_mlp_modules_0_parameters_bias_"
    shape = [320]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0003568904474377632
    std = 0.03728430508094722
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_mlp_modules_2_parameters_weight_:
    name = "L_self_modules_net_modules_2_modules_mlp_modules_2_parameters_weight_"
    shape = [256, 320]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.00011436274131193455
    std = 0.05592834046491864
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_mlp_modules_2_parameters_bias_:
    name = "L_self_modules_net_modules_2_modules_mlp_modules_2_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0015919006942795022
    std = 0.033490356926287046
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_norm2_parameters_weight_:
    name = "L_self_modules_net_modules_2_modules_norm2_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0188270723447204
    std = 0.098383373456595
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_norm2_parameters_bias_:
    name = "L_self_modules_net_modules_2_modules_norm2_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0012985063324322255
    std = 0.09655030208071266
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_attention_modules_qkv_parameters_weight_:
    name = "L_self_modules_net_modules_3_modules_attention_modules_qkv_parameters_weight_"
    shape = [384, 256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.00010384730513314222
    std = 0.06236452470710889
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_attention_modules_qkv_parameters_bias_:
    name = "L_self_modules_net_modules_3_modules_attention_modules_qkv_parameters_bias_"
    shape = [384]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0015022842756782968
    std = 0.036042317624417404
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_attention_modules_out_parameters_weight_:
    name = "L_self_modules_net_modules_3_modules_attention_modules_out_parameters_weight_"
    shape = [256, 128]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0002166557638035374
    std = 0.08843374773654511
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_attention_modules_out_parameters_bias_:
    name = "L_self_modules_net_modules_3_modules_attention_modules_out_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.00016180198269921675
    std = 0.05190781249694294
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_norm1_parameters_weight_:
    name = "L_self_modules_net_modules_3_modules_norm1_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9955811561085284
    std = 0.1017925304777212
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_norm1_parameters_bias_:
    name = "L_self_modules_net_modules_3_modules_norm1_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 7.517811354773585e-06
    std = 0.09329211864581152
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_mlp_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_3_modules_mlp_modules_0_parameters_weight_"
    shape = [96, 256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.00029969667062164823
    std = 0.06270955348731876
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_mlp_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_3_modules_mlp_modules_0_parameters_bias_"
    shape = [96]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0026470054096231856
    std = 0.03428081638780195
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_mlp_modules_2_parameters_weight_:
    name = "L_self_modules_net_modules_3_modules_mlp_modules_2_parameters_weight_"
    shape = [256, 96]
    dtype = "torch.float32"
    device = "cpu"
    mean = 5.545469410306647e-05
    std = 0.10253780056046383
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_mlp_modules_2_parameters_bias_:
    name = "L_self_modules_net_modules_3_modules_mlp_modules_2_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.003219100793785401
    std = 0.060044393806744534
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_norm2_parameters_weight_:
    name = "L_self_modules_net_modules_3_modules_norm2_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0049881781451404
    std = 0.10739864220944374
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_norm2_parameters_bias_:
    name = "L_self_modules_net_modules_3_modules_norm2_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0006205049064078594
    std = 0.0974548326926154
    data = None


class Program_weight_tensor_meta_L_self_modules_pooler_parameters_weight_:
    name = "L_self_modules_pooler_parameters_weight_"
    shape = [256, 256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 2.1376633765530324e-05
    std = 0.06215686816074774
    data = None


class Program_weight_tensor_meta_L_self_modules_pooler_parameters_bias_:
    name = "L_self_modules_pooler_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0017427547427359968
    std = 0.035084538152721285
    data = None
