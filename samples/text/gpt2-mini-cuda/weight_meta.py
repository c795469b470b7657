class Program_weight_tensor_meta_L_input_ids_:
    name = "L_input_ids_"
    shape = [1, 64]
    dtype = "torch.int64"
    device = "cuda:0"
    mean = None
    std = None
    data = [29567, 7282, 48718, 45857, 7444, 11096, 6909, 35028, 11355, 7691, 20209, 48321, 5370, 17966, 17444, 20666, 13053, 39184, 10459, 13105, 35731, 27594, 16521, 35544, 32484, 19268, 5044, 33377, 37217, 48696, 10537, 39347, 44111, 46061, 44004, 11320, 18013, 25069, 22844, 17378, 29483, 16479, 35774, 35894, 38413, 32794, 18246, 49052, 22745, 90, 24839, 43337, 50071, 44423, 7204, 32641, 23527, 26722, 36354, 45908, 30952, 3275, 38849, 50171]


class Program_weight_tensor_meta_L_self_modules_words_parameters_weight_:
    name = "L_self_modules_words_parameters_weight_"
    shape = [50257, 256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = 1.849689906139056e-05
    std = 0.05001534686822318
    data = None


class Program_weight_tensor_meta_L_self_modules_positions_parameters_weight_:
    name = "L_self_modules_positions_parameters_weight_"
    shape = [1024, 256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = 0.00019537855214202352
    std = 0.04993010350732101
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_body_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_0_modules_body_modules_0_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = 0.9981821249239147
    std = 0.10255225911653605
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_body_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_0_modules_body_modules_0_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = 0.001686269585206901
    std = 0.09835743958509399
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_body_modules_1_modules_qkv_parameters_weight_:
    name = "L_self_modules_net_modules_0_modules_body_modules_1_modules_qkv_parameters_weight_"
    shape = [768, 256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = -1.669357696301446e-05
    std = 0.06237550829099046
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_body_modules_1_modules_qkv_parameters_bias_:
    name = "L_self_modules_net_modules_0_modules_body_modules_1_modules_qkv_parameters_bias_"
    shape = [768]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = -0.001562994031701237
    std = 0.03673530137398475
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_body_modules_1_modules_out_parameters_weight_:
    name = "L_self_modules_net_modules_0_modules_body_modules_1_modules_out_parameters_weight_"
    shape = [256, 256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = 4.934710903127656e-05
    std = 0.06241948874444377
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_body_modules_1_modules_out_parameters_bias_:
    name = "L_self_modules_net_modules_0_modules_body_modules_1_modules_out_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = 0.004657156066969037
    std = 0.03583677251450289
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_body_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_1_modules_body_modules_0_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = 1.0099779553711414
    std = 0.09892289285072915
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_body_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_1_modules_body_modules_0_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = -0.015910437040020042
    std = 0.10102276952754717
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_body_modules_1_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_1_modules_body_modules_1_modules_0_parameters_weight_"
    shape = [1024, 256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = -3.9298783998055524e-05
    std = 0.06254472612113515
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_body_modules_1_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_1_modules_body_modules_1_modules_0_parameters_bias_"
    shape = [1024]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = 0.0012770502944476902
    std = 0.03638344087209306
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_body_modules_1_modules_2_parameters_weight_:
    name = "L_self_modules_net_modules_1_modules_body_modules_1_modules_2_parameters_weight_"
    shape = [256, 1024]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = 9.149829506959286e-06
    std = 0.031265205765929255
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_body_modules_1_modules_2_parameters_bias_:
    name = "L_self_modules_net_modules_1_modules_body_modules_1_modules_2_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = -0.001020015130052343
    std = 0.01743031419645001
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_body_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_2_modules_body_modules_0_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = 0.9941265189554542
    std = 0.10285712279125775
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_body_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_2_modules_body_modules_0_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = -0.0010230526405621276
    std = 0.10458020305811841
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_body_modules_1_modules_qkv_parameters_weight_:
    name = "L_self_modules_net_modules_2_modules_body_modules_1_modules_qkv_parameters_weight_"
    shape = [768, 256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = -0.00020252309531987688
    std = 0.06251830590814206
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_body_modules_1_modules_qkv_parameters_bias_:
    name = "L_self_modules_net_modules_2_modules_body_modules_1_modules_qkv_parameters_bias_"
    shape = [768]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = 3.550130835113426e-05
    std = 0.03539008747834737
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_body_modules_1_modules_out_parameters_weight_:
    name = "L_self_modules_net_modules_2_modules_body_modules_1_modules_out_parameters_weight_"
    shape = [256, 256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = -0.0004960404954266985
    std = 0.06241168023146352
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_body_modules_1_modules_out_parameters_bias_:
    name = "L_self_modules_net_modules_2_modules_body_modules_1_modules_out_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = 0.00040323601569980383
    std = 0.035921918916943144
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_body_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_3_modules_body_modules_0_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = 1.0011802506633103
    std = 0.1103121115001343
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_body_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_3_modules_body_modules_0_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = -0.0005160610693906165
    std = 0.09491532461669606
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_body_modules_1_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_3_modules_body_modules_1_modules_0_parameters_weight_"
    shape = [1024, 256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = 2.1961287914071302e-05
    std = 0.06245429414304729
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_body_modules_1_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_3_modules_body_modules_1_modules_0_parameters_bias_"
    shape = [1024]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = -5.226998473517597e-05
    std = 0.036276675012928646
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_body_modules_1_modules_2_parameters_weight_:
    name = "L_self_modules_net_modules_3_modules_body_modules_1_modules_2_parameters_weight_"
    shape = [256, 1024]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = 3.5148473139513716e-05
    std = 0.031234498090736244
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_body_modules_1_modules_2_parameters_bias_:
    name = "L_self_modules_net_modules_3_modules_body_modules_1_modules_2_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = -0.00024321700038854033
    std = 0.017165323385149856
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_4_modules_body_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_4_modules_body_modules_0_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = 0.9976974781602621
    std = 0.09653870072554693
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_4_modules_body_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_4_modules_body_modules_0_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = 0.00048630544040406676
    std = 0.09326298417620212
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_4_modules_body_modules_1_modules_qkv_parameters_weight_:
    name = "L_self_modules_net_modules_4_modules_body_modules_1_modules_qkv_parameters_weight_"
    shape = [768, 256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = 7.359054304400824e-05
    std = 0.0626711013924228
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_4_modules_body_modules_1_modules_qkv_parameters_bias_:
    name = "L_self_modules_net_modules_4_modules_body_modules_1_modules_qkv_parameters_bias_"
    shape = [768]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = 0.0027454904241797826
    std = 0.036516895793384234
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_4_modules_body_modules_1_modules_out_parameters_weight_:
    name = "L_self_modules_net_modules_4_modules_body_modules_1_modules_out_parameters_weight_"
    shape = [256, 256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = 7.719038006331717e-05
    std = 0.062469921543933195
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_4_modules_body_modules_1_modules_out_parameters_bias_:
    name = "L_self_modules_net_modules_4_modules_body_modules_1_modules_out_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = -0.00048231007531285286
    std = 0.03590169397328525
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_5_modules_body_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_5_modules_body_modules_0_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = 0.9895168880466372
    std = 0.10728345786924386
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_5_modules_body_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_5_modules_body_modules_0_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = -0.0020889150374614474
    std = 0.09293044521145084
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_5_modules_body_modules_1_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_5_modules_body_modules_1_modules_0_parameters_weight_"
    shape = [1024, 256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = -0.0002084294309350016
    std = 0.06251134691356594
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_5_modules_body_modules_1_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_5_modules_body_modules_1_modules_0_parameters_bias_"
    shape = [1024]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = 0.001603098542545922
    std = 0.036288127567169044
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_5_modules_body_modules_1_modules_2_parameters_weight_:
    name = "L_self_modules_net_modules_5_modules_body_modules_1_modules_2_parameters_weight_"
    shape = [256, 1024]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = -9.131428980703734e-06
    std = 0.03128732695829292
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_5_modules_body_modules_1_modules_2_parameters_bias_:
    name = "L_self_modules_net_modules_5_modules_body_modules_1_modules_2_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = -0.0002765191165963188
    std = 0.018167243203515072
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_6_modules_body_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_6_modules_body_modules_0_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = 0.9961055750027299
    std = 0.10089436805805356
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_6_modules_body_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_6_modules_body_modules_0_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = -0.0025067891410230914
    std = 0.10209373206644182
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_6_modules_body_modules_1_modules_qkv_parameters_weight_:
    name = "L_self_modules_net_modules_6_modules_body_modules_1_modules_qkv_parameters_weight_"
    shape = [768, 256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = -0.00032210072326824317
    std = 0.06238224085483228
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_6_modules_body_modules_1_modules_qkv_parameters_bias_:
    name = "L_self_modules_net_modules_6_modules_body_modules_1_modules_qkv_parameters_bias_"
    shape = [768]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = 0.0005292948238396397
    std = 0.036112329826254216
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_6_modules_body_modules_1_modules_out_parameters_weight_:
    name = "L_self_modules_net_modules_6_modules_body_modules_1_modules_out_parameters_weight_"
    shape = [256, 256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = -0.00045810306809599115
    std = 0.06242769483169941
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_6_modules_body_modules_1_modules_out_parameters_bias_:
    name = "L_self_modules_net_modules_6_modules_body_modules_1_modules_out_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = -0.0028435708663892
    std = 0.03555081264586563
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_body_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_7_modules_body_modules_0_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = 0.9924666734877974
    std = 0.09211583538694157
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_body_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_7_modules_body_modules_0_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = 0.011757691058392084
    std = 0.10091650232036038
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_body_modules_1_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_7_modules_body_modules_1_modules_0_parameters_weight_"
    shape = [1024, 256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = 0.00016459650298054635
    std = 0.062435341113504426
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_body_modules_1_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_7_modules_body_modules_1_modules_0_parameters_bias_"
    shape = [1024]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = -0.00038815344305476174
    std = 0.0361215061459851
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_body_modules_1_modules_2_parameters_weight_:
    name = "L_self_modules_net_modules_7_modules_body_modules_1_modules_2_parameters_weight_"
    shape = [256, 1024]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = 7.588390747787855e-06
    std = 0.0312556278178791
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_body_modules_1_modules_2_parameters_bias_:
    name = "L_self_modules_net_modules_7_modules_body_modules_1_modules_2_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = 0.0012442235165508464
    std = 0.01793914457959885
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_8_parameters_weight_:
    name = "L_self_modules_net_modules_8_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = 0.9904770983848721
    std = 0.09889453787547917
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_8_parameters_bias_:
    name = "L_self_modules_net_modules_8_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cuda:0"
    mean = 0.01275543960309733
    std = 0.09772382854197306
    data = None
