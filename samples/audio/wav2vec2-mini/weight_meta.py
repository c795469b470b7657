class Program_weight_tensor_meta_L_waveform_:
    name = "L_waveform_"
    shape = [1, 16000]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0012753093856144914
    std = 1.0060423239833485
    data = None


class Program_weight_tensor_meta_L_self_modules_features_modules_0_parameters_weight_:
    name = "L_self_modules_features_modules_0_parameters_weight_"
    shape = [256, 1, 10]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0011599137312188646
    std = 0.31086553625484853
    data = None


class Program_weight_tensor_meta_L_self_modules_features_modules_1_parameters_weight_:
    name = "L_self_modules_features_modules_1_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9974839154165238
    std = 0.09954116492226736
    data = None


class Program_weight_tensor_meta_L_self_modules_features_modules_1_parameters_bias_:
    name = "L_self_modules_features_modules_1_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.00041430228657191037
    std = 0.09721829660273977
    data = None


class Program_weight_tensor_meta_L_self_modules_features_modules_3_parameters_weight_:
    name = "L_self_modules_features_modules_3_parameters_weight_"
    shape = [256, 256, 3]
    dtype = "torch.float32"
    device = "cpu"
    mean = 2.7967438905557388e-05
    std = 0.03608066446014168
    data = None


class Program_weight_tensor_meta_L_self_modules_features_modules_5_parameters_weight_:
    name = "L_self_modules_features_modules_5_parameters_weight_"
    shape = [256, 256, 3]
    dtype = "torch.float32"
    device = "cpu"
    mean = 2.977963554131398e-05
    std = 0.036057654912226504
    data = None


class Program_weight_tensor_meta_L_self_modules_features_modules_7_parameters_weight_:
    name = "L_self_modules_features_modules_7_parameters_weight_"
    shape = [256, 256, 3]
    dtype = "torch.float32"
    device = "cpu"
    mean = 3.146878135267447e-05
    std = 0.0360400936384982
    data = None


class Program_weight_tensor_meta_L_self_modules_features_modules_9_parameters_weight_:
    name = "L_self_modules_features_modules_9_parameters_weight_"
    shape = [256, 256, 3]
    dtype = "torch.float32"
    device = "cpu"
    mean = 2.31615089905603e-05
    std = 0.03607185214510798
    data = None


class Program_weight_tensor_meta_L_self_modules_features_modules_11_parameters_weight_:
    name = "L_self_modules_features_modules_11_parameters_weight_"
    shape = [256, 256, 2]
    dtype = "torch.float32"
    device = "cpu"
    mean = 5.8891636264092996e-05
    std = 0.04407822327096627
    data = None


class Program_weight_tensor_meta_L_self_modules_features_modules_13_parameters_weight_:
    name = "L_self_modules_features_modules_13_parameters_weight_"
    shape = [256, 256, 2]
    dtype = "torch.float32"
    device = "cpu"
    mean = -4.5320312932393465e-05
    std = 0.04425580010849361
    data = None


class Program_weight_tensor_meta_L_self_modules_project_modules_0_parameters_weight_:
    name = "L_self_modules_project_modules_0_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9963691527955234
    std = 0.09831887954950093
    data = None


class Program_weight_tensor_meta_L_self_modules_project_modules_0_parameters_bias_:
    name = "L_self_modules_project_modules_0_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.00325240343988753
    std = 0.10196718955357824
    data = None


class Program_weight_tensor_meta_L_self_modules_project_modules_1_parameters_weight_:
    name = "L_self_modules_project_modules_1_parameters_weight_"
    shape = [256, 256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -6.006145735014054e-05
    std = 0.06270877593728715
    data = None


class Program_weight_tensor_meta_L_self_modules_project_modules_1_parameters_bias_:
    name = "L_self_modules_project_modules_1_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0032132914348039776
    std = 0.03495191382500451
    data = None


class Program_weight_tensor_meta_L_self_modules_positions_parameters_weight_:
    name = "L_self_modules_positions_parameters_weight_"
    shape = [256, 16, 128]
    dtype = "torch.float32"
    device = "cpu"
    mean = -3.6378320325238587e-05
    std = 0.022139162599777117
    data = None


class Program_weight_tensor_meta_L_self_modules_positions_parameters_bias_:
    name = "L_self_modules_positions_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.00019418129707560183
    std = 0.012579912800446822
    data = None


class Program_weight_tensor_meta_L_self_modules_norm_parameters_weight_:
    name = "L_self_modules_norm_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9928986979648471
    std = 0.09997860467915466
    data = None


class Program_weight_tensor_meta_L_self_modules_norm_parameters_bias_:
    name = "L_self_modules_norm_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.011201115030871733
    std = 0.10347164306295395
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_attention_modules_qkv_parameters_weight_:
    name = "L_self_modules_net_modules_0_modules_attention_modules_qkv_parameters_weight_"
    shape = [768, 256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.00015566186789175824
    std = 0.06249567760150144
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_attention_modules_qkv_parameters_bias_:
    name = "L_self_modules_net_modules_0_modules_attention_modules_qkv_parameters_bias_"
    shape = [768]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0008503599965479225
    std = 0.036062959410263544
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_attention_modules_out_parameters_weight_:
    name = "L_self_modules_net_modules_0_modules_attention_modules_out_parameters_weight_"
    shape = [256, 256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.00023964405783694553
    std = 0.06267748972017065
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_attention_modules_out_parameters_bias_:
    name = "L_self_modules_net_modules_0_modules_attention_modules_out_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0028183714020997286
    std = 0.03613601563125632
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_norm1_parameters_weight_:
    name = "L_self_modules_net_modules_0_modules_norm1_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9934179505798966
    std = 0.10171739646787242
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_norm1_parameters_bias_:
    name = "L_self_modules_net_modules_0_modules_norm1_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0022018192672703663
    std = 0.0966237947919499
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_mlp_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_0_modules_mlp_modules_0_parameters_weight_"
    shape = [1024, 256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -6.414828760682527e-06
    std = 0.062499781738612384
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_mlp_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_0_modules_mlp_modules_0_parameters_bias_"
    shape = [1024]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0007441422785632312
    std = 0.03484162702454164
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_mlp_modules_2_parameters_weight_:
    name = "L_self_modules_net_modules_0_modules_mlp_modules_2_parameters_weight_"
    shape = [256, 1024]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.00012905970187718032
    std = 0.031246457975251003
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_mlp_modules_2_parameters_bias_:
    name = "L_self_modules_net_modules_0_modules_mlp_modules_2_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 8.81294981809333e-05
    std = 0.01836600007771558
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_norm2_parameters_weight_:
    name = "L_self_modules_net_modules_0_modules_norm2_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9972986520733684
    std = 0.10110595434829113
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_norm2_parameters_bias_:
    name = "L_self_modules_net_modules_0_modules_norm2_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0030577723084661557
    std = 0.1011208515242776
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_attention_modules_qkv_parameters_weight_:
    name = "L_self_modules_net_modules_1_modules_attention_modules_qkv_parameters_weight_"
    shape = [768, 256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0001503320169268712
    std = 0.06250404194624447
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_attention_modules_qkv_parameters_bias_:
    name = "L_self_modules_net_modules_1_modules_attention_modules_qkv_parameters_bias_"
    shape = [768]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0027813013487805924
    std = 0.03537722660728895
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_attention_modules_out_parameters_weight_:
    name = "L_self_modules_net_modules_1_modules_attention_modules_out_parameters_weight_"
    shape = [256, 256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0005689701698401725
    std = 0.06251996823891741
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_attention_modules_out_parameters_bias_:
    name = "L_self_modules_net_modules_1_modules_attention_modules_out_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0009963774355128407
    std = 0.03629488009454774
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_norm1_parameters_weight_:
    name = "L_self_modules_net_modules_1_modules_norm1_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0048278225585818
    std = 0.0941886324778275
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_norm1_parameters_bias_:
    name = "L_self_modules_net_modules_1_modules_norm1_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.007933342970488866
    std = 0.09901037023775708
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_mlp_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_1_modules_mlp_modules_0_parameters_weight_"
    shape = [1024, 256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.7238972877030496e-05
    std = 0.0624893137296592
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_mlp_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_1_modules_mlp_modules_0_parameters_bias_"
    shape = [1024]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0013928671323810704
    std = 0.036345520501047196
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_mlp_modules_2_parameters_weight_:
    name = "L_self_modules_net_modules_1_modules_mlp_modules_2_parameters_weight_"
    shape = [256, 1024]
    dtype = "torch.float32"
    device = "cpu"
    mean = -4.373083743240214e-05
    std = 0.031321866267953524
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_mlp_modules_2_parameters_bias_:
    name = "L_self_modules_net_modules_1_modules_mlp_modules_2_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0006984343199292198
    std = 0.01793194653256231
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_norm2_parameters_weight_:
    name = "L_self_modules_net_modules_1_modules_norm2_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0076157066505402
    std = 0.09390049156529609
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_norm2_parameters_bias_:
    name = "L_self_modules_net_modules_1_modules_norm2_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0005218831765887444
    std = 0.10253495380005713
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_attention_modules_qkv_parameters_weight_:
    name = "L_self_modules_net_modules_2_modules_attention_modules_qkv_parameters_weight_"
    shape = [768, 256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.00018071387865576855
    std = 0.06240848291570791
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_attention_modules_qkv_parameters_bias_:
    name = "L_self_modules_net_modules_2_modules_attention_modules_qkv_parameters_bias_"
    shape = [768]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0014103754171325515
    std = 0.03698808065693182
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_attention_modules_out_parameters_weight_:
    name = "L_self_modules_net_modules_2_modules_attention_modules_out_parameters_weight_"
    shape = [256, 256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.00034544486460896806
    std = 0.06251817291497659
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_attention_modules_out_parameters_bias_:
    name = "L_self_modules_net_modules_2_modules_attention_modules_out_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0037715190555900335
    std = 0.03749810474537318
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_norm1_parameters_weight_:
    name = "L_self_modules_net_modules_2_modules_norm1_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.998921126127243
    std = 0.09347100951992081
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_norm1_parameters_bias_:
    name = "L_self_modules_net_modules_2_modules_norm1_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0046249186693785305
    std = 0.10635500027730455
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_mlp_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_2_modules_mlp_modules_0_parameters_weight_"
    shape = [1024, 256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.00010428865712586802
    std = 0.06247593734038988
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_mlp_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_2_modules_mlp_modules_0_parameters_bias_"
    shape = [1024]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.00014584095333702862
    std = 0.036325490785212855
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_mlp_modules_2_parameters_weight_:
    name = "L_self_modules_net_modules_2_modules_mlp_modules_2_parameters_weight_"
    shape = [256, 1024]
    dtype = "torch.float32"
    device = "cpu"
    mean = -1.279154733443394e-05
    std = 0.031218392522398743
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_mlp_modules_2_parameters_bias_:
    name = "L_self_modules_net_modules_2_modules_mlp_modules_2_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -4.335757694207132e-06
    std = 0.016910683545547363
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_norm2_parameters_weight_:
    name = "L_self_modules_net_modules_2_modules_norm2_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0102131871972233
    std = 0.11020144018081916
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_norm2_parameters_bias_:
    name = "L_self_modules_net_modules_2_modules_norm2_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0002839328199115698
    std = 0.10899892855152798
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_attention_modules_qkv_parameters_weight_:
    name = "L_self_modules_net_modules_3_modules_attention_modules_qkv_parameters_weight_"
    shape = [768, 256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0003189052738597012
    std = 0.06261512475289281
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_attention_modules_qkv_parameters_bias_:
    name = "L_self_modules_net_modules_3_modules_attention_modules_qkv_parameters_bias_"
    shape = [768]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0017618095638075222
    std = 0.035056219852339136
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_attention_modules_out_parameters_weight_:
    name = "L_self_modules_net_modules_3_modules_attention_modules_out_parameters_weight_"
    shape = [256, 256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0003219185777046975
    std = 0.062480350292455494
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_attention_modules_out_parameters_bias_:
    name = "L_self_modules_net_modules_3_modules_attention_modules_out_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0019166188139934093
    std = 0.03699172042887353
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_norm1_parameters_weight_:
    name = "L_self_modules_net_modules_3_modules_norm1_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0007427004165947
    std = 0.09029240652419131
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_norm1_parameters_bias_:
    name = "L_self_modules_net_modules_3_modules_norm1_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.009095802730598734
    std = 0.1008860699324645
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_mlp_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_3_modules_mlp_modules_0_parameters_weight_"
    shape = [1024, 256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 5.7243879236130714e-05
    std = 0.06252490317824322
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_mlp_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_3_modules_mlp_modules_0_parameters_bias_"
    shape = [1024]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0008751136265345849
    std = 0.036900925496271865
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_mlp_modules_2_parameters_weight_:
    name = "L_self_modules_net_modules_3_modules_mlp_modules_2_parameters_weight_"
    shape = [256, 1024]
    dtype = "torch.float32"
    device = "cpu"
    mean = 2.994733899567756e-05
    std = 0.03131002911798565
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_mlp_modules_2_parameters_bias_:
    name = "L_self_modules_net_modules_3_modules_mlp_modules_2_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 3.320643736515194e-05
    std = 0.018190591647491802
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_norm2_parameters_weight_:
    name = "L_self_modules_net_modules_3_modules_norm2_parameters_weight_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9993707980029285
    std = 0.09451462228702408
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_norm2_parameters_bias_:
    name = "L_self_modules_net_modules_3_modules_norm2_parameters_bias_"
    shape = [256]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0012491479010066087
    std = 0.10801683676035688
    data = None
