class Program_weight_tensor_meta_L_self_parameters_token_:
    name = "L_self_parameters_token_"
    shape = [1, 1, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0029779616888087426
    std = 0.01867095343751768
    data = None


class Program_weight_tensor_meta_L_x_:
    name = "L_x_"
    shape = [1, 3, 224, 224]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0020657258235017837
    std = 1.0003828727377702
    data = None


class Program_weight_tensor_meta_L_self_modules_patches_parameters_weight_:
    name = "L_self_modules_patches_parameters_weight_"
    shape = [192, 3, 16, 16]
    dtype = "torch.float32"
    device = "cpu"
    mean = -9.503175421150464e-05
    std = 0.03612119409933872
    data = None


class Program_weight_tensor_meta_L_self_modules_patches_parameters_bias_:
    name = "L_self_modules_patches_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0010775474650775625
    std = 0.021365970761184634
    data = None


class Program_weight_tensor_meta_L_self_parameters_positions_:
    name = "L_self_parameters_positions_"
    shape = [1, 197, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0001855049761080963
    std = 0.020000976439464947
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_body_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_0_modules_body_modules_0_parameters_weight_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.012808505135278
    std = 0.10849491774383019
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_body_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_0_modules_body_modules_0_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.00376504441775675
    std = 0.09323257215466274
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_body_modules_1_modules_qkv_parameters_weight_:
    name = "L_self_modules_net_modules_0_modules_body_modules_1_modules_qkv_parameters_weight_"
    shape = [576, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.00012237732779496352
    std = 0.07194129555897245
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_body_modules_1_modules_qkv_parameters_bias_:
    name = "L_self_modules_net_modules_0_modules_body_modules_1_modules_qkv_parameters_bias_"
    shape = [576]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0013887225069184853
    std = 0.041128444865767125
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_body_modules_1_modules_out_parameters_weight_:
    name = "L_self_modules_net_modules_0_modules_body_modules_1_modules_out_parameters_weight_"
    shape = [192, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.00039036744060701027
    std = 0.07220429917381306
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_0_modules_body_modules_1_modules_out_parameters_bias_:
    name = "L_self_modules_net_modules_0_modules_body_modules_1_modules_out_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0016115888828001819
    std = 0.04234333469153955
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_body_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_1_modules_body_modules_0_parameters_weight_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9962201636905471
    std = 0.10426622733136606
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_body_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_1_modules_body_modules_0_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0032162230606142352
    std = 0.097890850467454
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_body_modules_1_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_1_modules_body_modules_1_modules_0_parameters_weight_"
    shape = [768, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 6.897092399166504e-05
    std = 0.07229283830557778
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_body_modules_1_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_1_modules_body_modules_1_modules_0_parameters_bias_"
    shape = [768]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0005271528510751485
    std = 0.041087056627069476
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_body_modules_1_modules_2_parameters_weight_:
    name = "L_self_modules_net_modules_1_modules_body_modules_1_modules_2_parameters_weight_"
    shape = [192, 768]
    dtype = "torch.float32"
    device = "cpu"
    mean = -9.757657002568143e-05
    std = 0.03614393111808325
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_1_modules_body_modules_1_modules_2_parameters_bias_:
    name = "L_self_modules_net_modules_1_modules_body_modules_1_modules_2_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.00016136423907179656
    std = 0.02071166347903452
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_body_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_2_modules_body_modules_0_parameters_weight_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9953931629036864
    std = 0.09360773867101461
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_body_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_2_modules_body_modules_0_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.003022087749741331
    std = 0.10439145483739208
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_body_modules_1_modules_qkv_parameters_weight_:
    name = "L_self_modules_net_modules_2_modules_body_modules_1_modules_qkv_parameters_weight_"
    shape = [576, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 5.502589199957627e-05
    std = 0.07213289107358359
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_body_modules_1_modules_qkv_parameters_bias_:
    name = "L_self_modules_net_modules_2_modules_body_modules_1_modules_qkv_parameters_bias_"
    shape = [576]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0012808519010465919
    std = 0.0425790338440941
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_body_modules_1_modules_out_parameters_weight_:
    name = "L_self_modules_net_modules_2_modules_body_modules_1_modules_out_parameters_weight_"
    shape = [192, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.000470861456099166
    std = 0.07197830056714424
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_2_modules_body_modules_1_modules_out_parameters_bias_:
    name = "L_self_modules_net_modules_2_modules_body_modules_1_modules_out_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.005417050478323897
    std = 0.040874362382454586
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_body_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_3_modules_body_modules_0_parameters_weight_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9945904767761627
    std = 0.10096301501841462
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_body_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_3_modules_body_modules_0_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0030286767679020463
    std = 0.1064716281972291
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_body_modules_1_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_3_modules_body_modules_1_modules_0_parameters_weight_"
    shape = [768, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 6.605295603259731e-05
    std = 0.07250069177831321
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_body_modules_1_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_3_modules_body_modules_1_modules_0_parameters_bias_"
    shape = [768]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0036070599343247522
    std = 0.041240662510696934
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_body_modules_1_modules_2_parameters_weight_:
    name = "L_self_modules_net_modules_3_modules_body_modules_1_modules_2_parameters_weight_"
    shape = [192, 768]
    dtype = "torch.float32"
    device = "cpu"
    mean = 3.714681044154745e-05
    std = 0.03611079263924407
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_3_modules_body_modules_1_modules_2_parameters_bias_:
    name = "L_self_modules_net_modules_3_modules_body_modules_1_modules_2_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0024679378126203724
    std = 0.021617539834800047
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_4_modules_body_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_4_modules_body_modules_0_parameters_weight_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0144028725723426
    std = 0.0964048346663701
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_4_modules_body_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_4_modules_body_modules_0_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.004879275773419067
    std = 0.08939148103341295
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_4_modules_body_modules_1_modules_qkv_parameters_weight_:
    name = "L_self_modules_net_modules_4_modules_body_modules_1_modules_qkv_parameters_weight_"
    shape = [576, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -1.737440581069322e-05
    std = 0.07210098635200922
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_4_modules_body_modules_1_modules_qkv_parameters_bias_:
    name = "L_self_modules_net_modules_4_modules_body_modules_1_modules_qkv_parameters_bias_"
    shape = [576]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.001574901911630554
    std = 0.04314843522308143
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_4_modules_body_modules_1_modules_out_parameters_weight_:
    name = "L_self_modules_net_modules_4_modules_body_modules_1_modules_out_parameters_weight_"
    shape = [192, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -8.519338268421804e-05
    std = 0.07237902689248361
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_4_modules_body_modules_1_modules_out_parameters_bias_:
    name = "L_self_modules_net_modules_4_modules_body_modules_1_modules_out_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0024881005437767576
    std = 0.042044920168705334
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_5_modules_body_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_5_modules_body_modules_0_parameters_weight_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0052775759249926
    std = 0.09697827538011301
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_5_modules_body_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_5_modules_body_modules_0_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.006680427178556177
    std = 0.09640073232850324
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_5_modules_body_modules_1_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_5_modules_body_modules_1_modules_0_parameters_weight_"
    shape = [768, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.00010413657646616101
    std = 0.07213969030949127
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_5_modules_body_modules_1_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_5_modules_body_modules_1_modules_0_parameters_bias_"
    shape = [768]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0014431727546006339
    std = 0.04092401874150775
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_5_modules_body_modules_1_modules_2_parameters_weight_:
    name = "L_self_modules_net_modules_5_modules_body_modules_1_modules_2_parameters_weight_"
    shape = [192, 768]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.000158289527409276
    std = 0.03602966948410995
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_5_modules_body_modules_1_modules_2_parameters_bias_:
    name = "L_self_modules_net_modules_5_modules_body_modules_1_modules_2_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0009392680033689279
    std = 0.019711729293977232
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_6_modules_body_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_6_modules_body_modules_0_parameters_weight_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9989436399191618
    std = 0.09099308995097692
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_6_modules_body_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_6_modules_body_modules_0_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0026035438171068868
    std = 0.10080258504747797
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_6_modules_body_modules_1_modules_qkv_parameters_weight_:
    name = "L_self_modules_net_modules_6_modules_body_modules_1_modules_qkv_parameters_weight_"
    shape = [576, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 2.902841097612132e-05
    std = 0.07243088358619065
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_6_modules_body_modules_1_modules_qkv_parameters_bias_:
    name = "L_self_modules_net_modules_6_modules_body_modules_1_modules_qkv_parameters_bias_"
    shape = [576]
    dtype = "torch.float32"
    device = "cpu"
    mean = -7.910103275637286e-05
    std = 0.039477152517117184
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_6_modules_body_modules_1_modules_out_parameters_weight_:
    name = "L_self_modules_net_modules_6_modules_body_modules_1_modules_out_parameters_weight_"
    shape = [192, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -8.59110093689688e-05
    std = 0.07225031414488411
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_6_modules_body_modules_1_modules_out_parameters_bias_:
    name = "L_self_modules_net_modules_6_modules_body_modules_1_modules_out_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.000846230182181292
    std = 0.04258208602473825
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_body_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_7_modules_body_modules_0_parameters_weight_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0109901543085773
    std = 0.09655488267780886
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_body_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_7_modules_body_modules_0_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0028128772537456825
    std = 0.1050719308260563
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_body_modules_1_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_7_modules_body_modules_1_modules_0_parameters_weight_"
    shape = [768, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.5021927286265613e-05
    std = 0.07211839800064361
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_body_modules_1_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_7_modules_body_modules_1_modules_0_parameters_bias_"
    shape = [768]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0015721793564485627
    std = 0.0417975796177243
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_body_modules_1_modules_2_parameters_weight_:
    name = "L_self_modules_net_modules_7_modules_body_modules_1_modules_2_parameters_weight_"
    shape = [192, 768]
    dtype = "torch.float32"
    device = "cpu"
    mean = -6.81647427448206e-05
    std = 0.035968750441173564
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_7_modules_body_modules_1_modules_2_parameters_bias_:
    name = "L_self_modules_net_modules_7_modules_body_modules_1_modules_2_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.00013728486737818457
    std = 0.021525485037354675
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_8_modules_body_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_8_modules_body_modules_0_parameters_weight_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0021763499826193
    std = 0.10691614396749526
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_8_modules_body_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_8_modules_body_modules_0_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.007706276761761425
    std = 0.10274094030558803
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_8_modules_body_modules_1_modules_qkv_parameters_weight_:
    name = "L_self_modules_net_modules_8_modules_body_modules_1_modules_qkv_parameters_weight_"
    shape = [576, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.00018211248494281722
    std = 0.07233322387054862
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_8_modules_body_modules_1_modules_qkv_parameters_bias_:
    name = "L_self_modules_net_modules_8_modules_body_modules_1_modules_qkv_parameters_bias_"
    shape = [576]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0035016745312077546
    std = 0.041340066721712164
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_8_modules_body_modules_1_modules_out_parameters_weight_:
    name = "L_self_modules_net_modules_8_modules_body_modules_1_modules_out_parameters_weight_"
    shape = [192, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -8.225352505923192e-06
    std = 0.07208964970410935
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_8_modules_body_modules_1_modules_out_parameters_bias_:
    name = "L_self_modules_net_modules_8_modules_body_modules_1_modules_out_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0007199918397115349
    std = 0.04138074065626347
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_9_modules_body_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_9_modules_body_modules_0_parameters_weight_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9942399011924863
    std = 0.09585370036315667
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_9_modules_body_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_9_modules_body_modules_0_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.004819684489613489
    std = 0.10804685736757595
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_9_modules_body_modules_1_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_9_modules_body_modules_1_modules_0_parameters_weight_"
    shape = [768, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.00026970006196072317
    std = 0.0721595512198583
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_9_modules_body_modules_1_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_9_modules_body_modules_1_modules_0_parameters_bias_"
    shape = [768]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0012628960574829762
    std = 0.042899559917738514
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_9_modules_body_modules_1_modules_2_parameters_weight_:
    name = "L_self_modules_net_modules_9_modules_body_modules_1_modules_2_parameters_weight_"
    shape = [192, 768]
    dtype = "torch.float32"
    device = "cpu"
    mean = -5.3119090130193244e-05
    std = 0.03605134194049893
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_9_modules_body_modules_1_modules_2_parameters_bias_:
    name = "L_self_modules_net_modules_9_modules_body_modules_1_modules_2_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0004634738207490348
    std = 0.020821503547267757
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_10_modules_body_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_10_modules_body_modules_0_parameters_weight_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0034593523790438
    std = 0.10537285485655462
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_10_modules_body_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_10_modules_body_modules_0_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.004346098382787507
    std = 0.09967071326769486
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_10_modules_body_modules_1_modules_qkv_parameters_weight_:
    name = "L_self_modules_net_modules_10_modules_body_modules_1_modules_qkv_parameters_weight_"
    shape = [576, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.00017336426047464743
    std = 0.07219479700000944
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_10_modules_body_modules_1_modules_qkv_parameters_bias_:
    name = "L_self_modules_net_modules_10_modules_body_modules_1_modules_qkv_parameters_bias_"
    shape = [576]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0013661793585192249
    std = 0.04187839185286155
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_10_modules_body_modules_1_modules_out_parameters_weight_:
    name = "L_self_modules_net_modules_10_modules_body_modules_1_modules_out_parameters_weight_"
    shape = [192, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.00045003643637744586
    std = 0.07211435626084602
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_10_modules_body_modules_1_modules_out_parameters_bias_:
    name = "L_self_modules_net_modules_10_modules_body_modules_1_modules_out_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.000606867332104836
    std = 0.043934403561708336
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_11_modules_body_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_11_modules_body_modules_0_parameters_weight_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9998519429937005
    std = 0.1040919070239757
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_11_modules_body_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_11_modules_body_modules_0_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0037534421665744353
    std = 0.08974534122286174
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_11_modules_body_modules_1_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_11_modules_body_modules_1_modules_0_parameters_weight_"
    shape = [768, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 6.977260093822237e-05
    std = 0.07184832023134823
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_11_modules_body_modules_1_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_11_modules_body_modules_1_modules_0_parameters_bias_"
    shape = [768]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0031444342130638367
    std = 0.04068504141188026
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_11_modules_body_modules_1_modules_2_parameters_weight_:
    name = "L_self_modules_net_modules_11_modules_body_modules_1_modules_2_parameters_weight_"
    shape = [192, 768]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.000108136812545822
    std = 0.036095092717818716
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_11_modules_body_modules_1_modules_2_parameters_bias_:
    name = "L_self_modules_net_modules_11_modules_body_modules_1_modules_2_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.001819897210992849
    std = 0.019932594048660816
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_12_modules_body_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_12_modules_body_modules_0_parameters_weight_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0020420035968225
    std = 0.10304044274075008
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_12_modules_body_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_12_modules_body_modules_0_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.008268814307484718
    std = 0.09995950337980528
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_12_modules_body_modules_1_modules_qkv_parameters_weight_:
    name = "L_self_modules_net_modules_12_modules_body_modules_1_modules_qkv_parameters_weight_"
    shape = [576, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0003882637531225127
    std = 0.07241556167136184
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_12_modules_body_modules_1_modules_qkv_parameters_bias_:
    name = "L_self_modules_net_modules_12_modules_body_modules_1_modules_qkv_parameters_bias_"
    shape = [576]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0004117462955264273
    std = 0.04147932524188379
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_12_modules_body_modules_1_modules_out_parameters_weight_:
    name = "L_self_modules_net_modules_12_modules_body_modules_1_modules_out_parameters_weight_"
    shape = [192, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 8.999141182524589e-05
    std = 0.0725108570034441
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_12_modules_body_modules_1_modules_out_parameters_bias_:
    name = "L_self_modules_net_modules_12_modules_body_modules_1_modules_out_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0016626627420919249
    std = 0.04192580159346915
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_13_modules_body_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_13_modules_body_modules_0_parameters_weight_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9999287724494934
    std = 0.1062087144068236
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_13_modules_body_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_13_modules_body_modules_0_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.005075347852956232
    std = 0.09576983589486689
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_13_modules_body_modules_1_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_13_modules_body_modules_1_modules_0_parameters_weight_"
    shape = [768, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -9.219812302752349e-05
    std = 0.07228649929154413
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_13_modules_body_modules_1_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_13_modules_body_modules_1_modules_0_parameters_bias_"
    shape = [768]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.00043776871893896896
    std = 0.04104680908498207
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_13_modules_body_modules_1_modules_2_parameters_weight_:
    name = "L_self_modules_net_modules_13_modules_body_modules_1_modules_2_parameters_weight_"
    shape = [192, 768]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.00010292890209305362
    std = 0.03617756929294053
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_13_modules_body_modules_1_modules_2_parameters_bias_:
    name = "L_self_modules_net_modules_13_modules_body_modules_1_modules_2_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0006502900730538386
    std = 0.020112760889523275
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_14_modules_body_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_14_modules_body_modules_0_parameters_weight_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9905371951560179
    std = 0.10106825732699523
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_14_modules_body_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_14_modules_body_modules_0_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.001680089987833829
    std = 0.09482047457857633
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_14_modules_body_modules_1_modules_qkv_parameters_weight_:
    name = "L_self_modules_net_modules_14_modules_body_modules_1_modules_qkv_parameters_weight_"
    shape = [576, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 8.625716140913588e-05
    std = 0.07194143427266704
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_14_modules_body_modules_1_modules_qkv_parameters_bias_:
    name = "L_self_modules_net_modules_14_modules_body_modules_1_modules_qkv_parameters_bias_"
    shape = [576]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0023742151477677
    std = 0.040928170527220066
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_14_modules_body_modules_1_modules_out_parameters_weight_:
    name = "L_self_modules_net_modules_14_modules_body_modules_1_modules_out_parameters_weight_"
    shape = [192, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0002685879732201209
    std = 0.07259162782565176
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_14_modules_body_modules_1_modules_out_parameters_bias_:
    name = "L_self_modules_net_modules_14_modules_body_modules_1_modules_out_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0003759329040870322
    std = 0.043187514326704625
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_15_modules_body_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_15_modules_body_modules_0_parameters_weight_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0008899100745718
    std = 0.098297664739328
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_15_modules_body_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_15_modules_body_modules_0_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.004163034681369027
    std = 0.09991221295924495
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_15_modules_body_modules_1_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_15_modules_body_modules_1_modules_0_parameters_weight_"
    shape = [768, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.00020171738467741145
    std = 0.07227615747069206
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_15_modules_body_modules_1_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_15_modules_body_modules_1_modules_0_parameters_bias_"
    shape = [768]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0015791533362895886
    std = 0.04163204659290538
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_15_modules_body_modules_1_modules_2_parameters_weight_:
    name = "L_self_modules_net_modules_15_modules_body_modules_1_modules_2_parameters_weight_"
    shape = [192, 768]
    dtype = "torch.float32"
    device = "cpu"
    mean = 5.291607799072451e-05
    std = 0.035981025577932965
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_15_modules_body_modules_1_modules_2_parameters_bias_:
    name = "L_self_modules_net_modules_15_modules_body_modules_1_modules_2_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0018184664091904779
    std = 0.02045366963442662
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_16_modules_body_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_16_modules_body_modules_0_parameters_weight_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9899309538304806
    std = 0.10574623905419134
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_16_modules_body_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_16_modules_body_modules_0_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0024782175441941945
    std = 0.09126662212377513
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_16_modules_body_modules_1_modules_qkv_parameters_weight_:
    name = "L_self_modules_net_modules_16_modules_body_modules_1_modules_qkv_parameters_weight_"
    shape = [576, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.00013624752561765166
    std = 0.07202148398281907
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_16_modules_body_modules_1_modules_qkv_parameters_bias_:
    name = "L_self_modules_net_modules_16_modules_body_modules_1_modules_qkv_parameters_bias_"
    shape = [576]
    dtype = "torch.float32"
    device = "cpu"
    mean = 4.683701162220031e-06
    std = 0.04164748212592673
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_16_modules_body_modules_1_modules_out_parameters_weight_:
    name = "L_self_modules_net_modules_16_modules_body_modules_1_modules_out_parameters_weight_"
    shape = [192, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -5.0091694826133924e-05
    std = 0.07236850194323571
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_16_modules_body_modules_1_modules_out_parameters_bias_:
    name = "L_self_modules_net_modules_16_modules_body_modules_1_modules_out_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0013509341154834449
    std = 0.042055774914534355
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_17_modules_body_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_17_modules_body_modules_0_parameters_weight_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0089135232071083
    std = 0.0933956686917723
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_17_modules_body_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_17_modules_body_modules_0_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.003113692765206603
    std = 0.10375461165063499
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_17_modules_body_modules_1_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_17_modules_body_modules_1_modules_0_parameters_weight_"
    shape = [768, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.00013963258607961468
    std = 0.0719931366568569
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_17_modules_body_modules_1_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_17_modules_body_modules_1_modules_0_parameters_bias_"
    shape = [768]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0006434258830925188
    std = 0.04135271535136885
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_17_modules_body_modules_1_modules_2_parameters_weight_:
    name = "L_self_modules_net_modules_17_modules_body_modules_1_modules_2_parameters_weight_"
    shape = [192, 768]
    dtype = "torch.float32"
    device = "cpu"
    mean = 9.367937188019607e-05
    std = 0.036109173944890015
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_17_modules_body_modules_1_modules_2_parameters_bias_:
    name = "L_self_modules_net_modules_17_modules_body_modules_1_modules_2_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0005429992910042832
    std = 0.02208863098910306
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_18_modules_body_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_18_modules_body_modules_0_parameters_weight_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9922944835076729
    std = 0.09733847117739935
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_18_modules_body_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_18_modules_body_modules_0_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.00281004921028701
    std = 0.09077727043704455
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_18_modules_body_modules_1_modules_qkv_parameters_weight_:
    name = "L_self_modules_net_modules_18_modules_body_modules_1_modules_qkv_parameters_weight_"
    shape = [576, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -5.2040042017697044e-05
    std = 0.07195305308884527
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_18_modules_body_modules_1_modules_qkv_parameters_bias_:
    name = "L_self_modules_net_modules_18_modules_body_modules_1_modules_qkv_parameters_bias_"
    shape = [576]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0007571897206793841
    std = 0.04094651810734417
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_18_modules_body_modules_1_modules_out_parameters_weight_:
    name = "L_self_modules_net_modules_18_modules_body_modules_1_modules_out_parameters_weight_"
    shape = [192, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.00026633922838447614
    std = 0.07199980656628575
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_18_modules_body_modules_1_modules_out_parameters_bias_:
    name = "L_self_modules_net_modules_18_modules_body_modules_1_modules_out_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0031284688050921736
    std = 0.0418279745938966
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_19_modules_body_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_19_modules_body_modules_0_parameters_weight_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0001010506724317
    std = 0.0929215498456452
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_19_modules_body_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_19_modules_body_modules_0_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.00919694288465204
    std = 0.09381864656257416
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_19_modules_body_modules_1_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_19_modules_body_modules_1_modules_0_parameters_weight_"
    shape = [768, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.000183072472600415
    std = 0.07215412582308627
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_19_modules_body_modules_1_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_19_modules_body_modules_1_modules_0_parameters_bias_"
    shape = [768]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0014593792224767792
    std = 0.041926629538469054
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_19_modules_body_modules_1_modules_2_parameters_weight_:
    name = "L_self_modules_net_modules_19_modules_body_modules_1_modules_2_parameters_weight_"
    shape = [192, 768]
    dtype = "torch.float32"
    device = "cpu"
    mean = -1.0136762766255539e-05
    std = 0.035959099321118966
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_19_modules_body_modules_1_modules_2_parameters_bias_:
    name = "L_self_modules_net_modules_19_modules_body_modules_1_modules_2_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0004942294428171105
    std = 0.021390302467337637
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_20_modules_body_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_20_modules_body_modules_0_parameters_weight_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 1.0102449075008433
    std = 0.09562459168394243
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_20_modules_body_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_20_modules_body_modules_0_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.00640787179296846
    std = 0.08271214697285703
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_20_modules_body_modules_1_modules_qkv_parameters_weight_:
    name = "L_self_modules_net_modules_20_modules_body_modules_1_modules_qkv_parameters_weight_"
    shape = [576, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 3.9912154869629436e-05
    std = 0.07216653794196211
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_20_modules_body_modules_1_modules_qkv_parameters_bias_:
    name = "L_self_modules_net_modules_20_modules_body_modules_1_modules_qkv_parameters_bias_"
    shape = [576]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.003090727869004834
    std = 0.041969033524119105
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_20_modules_body_modules_1_modules_out_parameters_weight_:
    name = "L_self_modules_net_modules_20_modules_body_modules_1_modules_out_parameters_weight_"
    shape = [192, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.00048760612480415314
    std = 0.07226933441733685
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_20_modules_body_modules_1_modules_out_parameters_bias_:
    name = "L_self_modules_net_modules_20_modules_body_modules_1_modules_out_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0020366193123209086
    std = 0.04202027934459137
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_21_modules_body_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_21_modules_body_modules_0_parameters_weight_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9882061254854003
    std = 0.09507789861539821
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_21_modules_body_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_21_modules_body_modules_0_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.009135752328158256
    std = 0.09310989476630872
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_21_modules_body_modules_1_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_21_modules_body_modules_1_modules_0_parameters_weight_"
    shape = [768, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0003102635462975563
    std = 0.0723315554749155
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_21_modules_body_modules_1_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_21_modules_body_modules_1_modules_0_parameters_bias_"
    shape = [768]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.00037833164564441785
    std = 0.04267106639274457
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_21_modules_body_modules_1_modules_2_parameters_weight_:
    name = "L_self_modules_net_modules_21_modules_body_modules_1_modules_2_parameters_weight_"
    shape = [192, 768]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.000125957165127868
    std = 0.03616303903004812
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_21_modules_body_modules_1_modules_2_parameters_bias_:
    name = "L_self_modules_net_modules_21_modules_body_modules_1_modules_2_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0010250896187914786
    std = 0.020884280632574814
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_22_modules_body_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_22_modules_body_modules_0_parameters_weight_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.999608278584977
    std = 0.09571215050180344
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_22_modules_body_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_22_modules_body_modules_0_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.005210543991324812
    std = 0.09450439288655436
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_22_modules_body_modules_1_modules_qkv_parameters_weight_:
    name = "L_self_modules_net_modules_22_modules_body_modules_1_modules_qkv_parameters_weight_"
    shape = [576, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.00014026418445088978
    std = 0.07191503573449512
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_22_modules_body_modules_1_modules_qkv_parameters_bias_:
    name = "L_self_modules_net_modules_22_modules_body_modules_1_modules_qkv_parameters_bias_"
    shape = [576]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.0007949195876398739
    std = 0.04209579163147588
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_22_modules_body_modules_1_modules_out_parameters_weight_:
    name = "L_self_modules_net_modules_22_modules_body_modules_1_modules_out_parameters_weight_"
    shape = [192, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0006027731360540548
    std = 0.07230389695695949
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_22_modules_body_modules_1_modules_out_parameters_bias_:
    name = "L_self_modules_net_modules_22_modules_body_modules_1_modules_out_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0001424222453654996
    std = 0.04243721617918274
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_23_modules_body_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_23_modules_body_modules_0_parameters_weight_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9940906142195066
    std = 0.10493614021281666
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_23_modules_body_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_23_modules_body_modules_0_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.00416270157135538
    std = 0.09918837092925864
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_23_modules_body_modules_1_modules_0_parameters_weight_:
    name = "L_self_modules_net_modules_23_modules_body_modules_1_modules_0_parameters_weight_"
    shape = [768, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.00012030505411410998
    std = 0.07197719186521942
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_23_modules_body_modules_1_modules_0_parameters_bias_:
    name = "L_self_modules_net_modules_23_modules_body_modules_1_modules_0_parameters_bias_"
    shape = [768]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0016876931719895794
    std = 0.04142519221143349
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_23_modules_body_modules_1_modules_2_parameters_weight_:
    name = "L_self_modules_net_modules_23_modules_body_modules_1_modules_2_parameters_weight_"
    shape = [192, 768]
    dtype = "torch.float32"
    device = "cpu"
    mean = 4.58005924905296e-05
    std = 0.03599298405537795
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_23_modules_body_modules_1_modules_2_parameters_bias_:
    name = "L_self_modules_net_modules_23_modules_body_modules_1_modules_2_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.002560636771401429
    std = 0.021868984180366154
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_24_parameters_weight_:
    name = "L_self_modules_net_modules_24_parameters_weight_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = 0.9926111040016016
    std = 0.10420938266782344
    data = None


class Program_weight_tensor_meta_L_self_modules_net_modules_24_parameters_bias_:
    name = "L_self_modules_net_modules_24_parameters_bias_"
    shape = [192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0028484129974610064
    std = 0.1014488817109166
    data = None


class Program_weight_tensor_meta_L_self_modules_head_parameters_weight_:
    name = "L_self_modules_head_parameters_weight_"
    shape = [1000, 192]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.00018954090842656504
    std = 0.07214776047861002
    data = None


class Program_weight_tensor_meta_L_self_modules_head_parameters_bias_:
    name = "L_self_modules_head_parameters_bias_"
    shape = [1000]
    dtype = "torch.float32"
    device = "cpu"
    mean = -0.0011051349847948585
    std = 0.04194938394465674
    data = None
