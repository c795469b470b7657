class Program_weight_tensor_meta_L_self_modules_words_parameters_weight_:
    name = "L_self_modules_words_parameters_weight_"
    shape = [30522, 256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 8.965766369081034e-06
    std = 0.0499806594419334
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
    mean = -0.00011845595594767199
    std = 0.049920182650185656
    data = None


class Program_weight_tensor_meta_L_self_modules_norm_parameters_weight_:
    name = "L_self_modules_norm_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0041844125371426
    std = 0.09604633740579163
    data = None


class Program_weight_tensor_meta_L_self_modules_norm_parameters_bias_:
    name = "L_self_modules_norm_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.003609839082173494
    std = 0.0954455436225175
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
    mean = -3.907700932977154e-05
    std = 0.062494616240460335
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_attention_modules_qkv_parameters_bias_:
    name = "L_self_modules_net_modules_0_modules_attention_modules_qkv_parameters_bias_"
    shape = [768]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0012691205386848499
    std = 0.03587777027932763
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_attention_modules_out_parameters_weight_:
    name = "L_self_modules_net_modules_0_modules_attention_modules_out_parameters_weight_"
    shape = [256, 256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -1.3705891711349866e-05
    std = 0.06250599127139712
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_attention_modules_out_parameters_bias_:
    name = "L_self_modules_net_modules_0_modules_attention_modules_out_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0010897409811150283
    std = 0.03600355560027625
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_norm1_parameters_weight_:
    name = "L_self_modules_net_modules_0_modules_norm1_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.00019705388695
    std = 0.10214362669266944
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_norm1_parameters_bias_:
    name = "L_self_modules_net_modules_0_modules_norm1_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0016422064448420315
    std = 0.0984792361428888
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_mlp_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_0_modules_mlp_modules_0_parameters_weight_"
    shape = [1024, 256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 9.636573444043962e-05
    std = 0.06254110299783629
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_mlp_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_0_modules_mlp_modules_0_parameters_bias_"
    shape = [1024]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0010853729472728446
    std = 0.036628258689227505
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_mlp_modules_2_parameters_weight_:
    name = "L_self_modules_net_modules_0_modules_mlp_modules_2_parameters_weight_"
    shape = [256, 1024]
    dtype = "torch.float32"
    device = "cpu"
    mean = 6.773952903291703e-05
    std = 0.031267819536635995
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_mlp_modules_2_parameters_bias_:
    name = "L_self_modules_net_modules_0_modules_mlp_modules_2_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.001361002417979762
    std = 0.01905080162054406
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_norm2_parameters_weight_:
    name = "L_self_modules_net_modules_0_modules_norm2_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9871675458271056
    std = 0.10163953673128927
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_norm2_parameters_bias_:
    name = "L_self_modules_net_modules_0_modules_norm2_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0037934783092623547
    std = 0.10417374326923072
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_attention_modules_qkv_parameters_weight_:
    name = "L_self_modules_net_modules_1_modules_attention_modules_qkv_parameters_weight_"
    shape = [768, 256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -1.5064646077644328e-05
    std = 0.06264109837933021
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_attention_modules_qkv_parameters_bias_:
    name = "L_self_modules_net_modules_1_modules_attention_modules_qkv_parameters_bias_"
    shape = [768]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0006532240853024026
    std = 0.03577389791886762
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_attention_modules_out_parameters_weight_:
    name = "L_self_modules_net_modules_1_modules_attention_modules_out_parameters_weight_"
    shape = [256, 256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0003447378244957472
    std = 0.0627857730702402
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_attention_modules_out_parameters_bias_:
    name = "L_self_modules_net_modules_1_modules_attention_modules_out_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.002714524627663195
    std = 0.03349994500116237
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_norm1_parameters_weight_:
    name = "L_self_modules_net_modules_1_modules_norm1_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0064259390346706
    std = 0.09721345259301528
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_norm1_parameters_bias_:
    name = "L_self_modules_net_modules_1_modules_norm1_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0064380246969903965
    std = 0.09798374861748355
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_mlp_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_1_modules_mlp_modules_0_parameters_weight_"
    shape = [1024, 256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -7.502630287303669e-05
    std = 0.06250164648378782
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_mlp_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_1_modules_mlp_modules_0_parameters_bias_"
    shape = [1024]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0012174756993772462
    std = 0.03689967783332701
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_mlp_modules_2_parameters_weight_:
    name = "L_self_modules_net_modules_1_modules_mlp_modules_2_parameters_weight_"
    shape = [256, 1024]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.00011338328663195065
    std = 0.0312501316581758
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_mlp_modules_2_parameters_bias_:
    name = "L_self_modules_net_modules_1_modules_mlp_modules_2_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.000560028463951312
    std = 0.018198810049022313
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_norm2_parameters_weight_:
    name = "L_self_modules_net_modules_1_modules_norm2_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.005754322744906
    std = 0.09518695438661472
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_norm2_parameters_bias_:
    name = "L_self_modules_net_modules_1_modules_norm2_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0008022703083270244
    std = 0.09571130929490816
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_attention_modules_qkv_parameters_weight_:
    name = "L_self_modules_net_modules_2_modules_attention_modules_qkv_parameters_weight_"
    shape = [768, 256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 9.56780889949764e-05
    std = 0.0625369842666103
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_attention_modules_qkv_parameters_bias_:
    name = "L_self_modules_net_modules_2_modules_attention_modules_qkv_parameters_bias_"
    shape = [768]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0009361558186355978
    std = 0.035602364012024636
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_attention_modules_out_parameters_weight_:
    name = "L_self_modules_net_modules_2_modules_attention_modules_out_parameters_weight_"
    shape = [256, 256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -6.141857400340832e-05
    std = 0.06222423715587109
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_attention_modules_out_parameters_bias_:
    name = "L_self_modules_net_modules_2_modules_attention_modules_out_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0004995714698452502
    std = 0.03648817143871229
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_norm1_parameters_weight_:
    name = "L_self_modules_net_modules_2_modules_norm1_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9996358510106802
    std = 0.10499813103237281
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_norm1_parameters_bias_:
    name = "L_self_modules_net_modules_2_modules_norm1_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.009175565435782573
    std = 0.10588385640705376
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_mlp_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_2_modules_mlp_modules_0_parameters_weight_"
    shape = [1024, 256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -7.599817742989963e-05
    std = 0.06251591030869673
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_mlp_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_2_modules_mlp_modules_0_parameters_bias_"
    shape = [1024]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0004364961714600213
    std = 0.03631195423602798
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_mlp_modules_2_parameters_weight_:
    name = "L_self_modules_net_modules_2_modules_mlp_modules_2_parameters_weight_"
    shape = [256, 1024]
    dtype = "torch.float32"
    device = "cpu"
    mean = -4.5843871701992925e-05
    std = 0.03111644834054631
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_mlp_modules_2_parameters_bias_:
    name = "L_self_modules_net_modules_2_modules_mlp_modules_2_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0019222627888666466
    std = 0.018323391607496856
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_norm2_parameters_weight_:
    name = "L_self_modules_net_modules_2_modules_norm2_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9951104214414954
    std = 0.09390648089244986
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_norm2_parameters_bias_:
    name = "L_self_modules_net_modules_2_modules_norm2_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.006923070720858959
    std = 0.1022657867311643
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_attention_modules_qkv_parameters_weight_:
    name = "L_self_modules_net_modules_3_modules_attention_modules_qkv_parameters_weight_"
    shape = [768, 256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0003872546692828247
    std = 0.06243857777558398
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_attention_modules_qkv_parameters_bias_:
    name = "L_self_modules_net_modules_3_modules_attention_modules_qkv_parameters_bias_"
    shape = [768]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0008963005093391985
    std = 0.03475327150468885
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_attention_modules_out_parameters_weight_:
    name = "L_self_modules_net_modules_3_modules_attention_modules_out_parameters_weight_"
    shape = [256, 256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.000259325103854147
    std = 0.06257201148828256
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_attention_modules_out_parameters_bias_:
    name = "L_self_modules_net_modules_3_modules_attention_modules_out_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0032103486300911754
    std = 0.0375023087673961
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_norm1_parameters_weight_:
    name = "L_self_modules_net_modules_3_modules_norm1_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0078934715129435
    std = 0.10120527057190687
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_norm1_parameters_bias_:
    name = "L_self_modules_net_modules_3_modules_norm1_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0045782558946712015
    std = 0.1092822460381135
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_mlp_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_3_modules_mlp_modules_0_parameters_weight_"
    shape = [1024, 256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.00022023596860949575
    std = 0.06241438446823068
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_mlp_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_3_modules_mlp_modules_0_parameters_bias_"
    shape = [1024]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0007702138973399997
    std = 0.03606654158985367
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_mlp_modules_2_parameters_weight_:
    name = "L_self_modules_net_modules_3_modules_mlp_modules_2_parameters_weight_"
    shape = [256, 1024]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.3421269744263282e-05
    std = 0.031247565762976437
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_mlp_modules_2_parameters_bias_:
    name = "L_self_modules_net_modules_3_modules_mlp_modules_2_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.00019850730313919485
    std = 0.01736099118988889
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_norm2_parameters_weight_:
    name = "L_self_modules_net_modules_3_modules_norm2_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.008608893956989
    std = 0.0964167718425001
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_norm2_parameters_bias_:
    name = "L_self_modules_net_modules_3_modules_norm2_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.003844520582902078
    std = 0.09288028661682862
    data = None


class Program_weight_tensor_meta_L_self_modules_pooler_parameters_weight_:
    name = "L_self_modules_pooler_parameters_weight_"
    shape = [256, 256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -9.224352943199834e-05
    std = 0.06269024887008359
    data = None


class Program_weight_tensor_meta_L_self_modules_pooler_parameters_bias_:
    name = "L_self_modules_pooler_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0025648084993008524
    std = 0.037067281964638106
    data = None
