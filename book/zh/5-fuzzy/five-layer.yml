- en: cool
  zh: 凉爽
- en: mild
  zh: 温和
- en: hot
  zh: 炎热
- en: dry
  zh: 干燥
- en: normal
  zh: 适中
- en: damp
  zh: 潮湿
- en: slow
  zh: 慢速
- en: medium
  zh: 中速
- en: fast
  zh: 快速
- en: cool, mild, hot, in °C
  zh: 凉爽、温和、炎热，单位 °C
- en: dry, normal, damp, in %
  zh: 干燥、适中、潮湿，单位 %
- en: slow, medium, fast, in %
  zh: 慢速、中速、快速，单位 %
- en: 'the table: 0 is slow, 1 medium, 2 fast'
  zh: 规则表：0 为慢速，1 为中速，2 为快速
- en: '1. input

    $x_m$'
  zh: '1. 输入

    $x_m$'
- en: '2. membership

    $\mu_{ma}$'
  zh: '2. 隶属度

    $\mu_{ma}$'
- en: '3. AND

    $r_k$'
  zh: '3. 与

    $r_k$'
- en: '4. OR

    $o_j$'
  zh: '4. 或

    $o_j$'
- en: '5. defuzzify

    $y$'
  zh: '5. 清晰化

    $y$'
- en: a row for each input
  zh: 每个输入占一行
- en: softmax works along each row
  zh: softmax 逐行计算
- en: 'mu:'
  zh: "="
- en: 'sum of strengths: {np.exp(L).sum():.3f}   o: {o}   y: {y:.2f}'
  zh: '激活强度之和：{np.exp(L).sum():.3f}   o: {o}   y: {y:.2f}'
- en: '{WORDS[0][k // 3]} AND {WORDS[1][k % 3]}'
  zh: '{WORDS[0][k // 3]}且{WORDS[1][k % 3]}'
- en: rule $k$
  zh: 规则 $k$
- en: IF
  zh: 如果
- en: mostly
  zh: 倾向于
- en: laid out like the table of rules
  zh: 按规则表的形式排列
- en: its rows, its columns
  zh: 各行与各列之和
- en: β of slow, medium, fast
  zh: 慢速、中速、快速的 β
- en: 'θ of rule 8: slow, medium, fast'
  zh: 规则 8 的 θ：慢速、中速、快速
- en: c of cool, mild, hot
  zh: 凉爽、温和、炎热的 c
- en: ℓ of cool, mild, hot
  zh: 凉爽、温和、炎热的 ℓ
- en: slope of E with respect to
  zh: E 对下列参数的导数
- en: first set
  zh: 第一个模糊集
- en: second
  zh: 第二个
- en: third
  zh: 第三个
- en: 'fmt: skip'
  zh: "="
- en: For one output, turn g = ∂E/∂y into ∂E/∂L, ∂E/∂θ and ∂E/∂β.
  zh: 对一个输出，由 g = ∂E/∂y 求 ∂E/∂L、∂E/∂θ 和 ∂E/∂β。
- en: λ_k = r_k Σ_j w_kj h_j
  zh: "="
- en: ∂E/∂w_kj = r_k h_j
  zh: "="
- en: w = softmax(θ)
  zh: "="
- en: gaussian
  zh: "="
- en: c, ell, theta and beta in turn
  zh: 依次检验 c、ell、theta 和 beta
- en: 'at 500 °C: largest L = {L.max():.0f}, speed = {y:.1f}'
  zh: 500 °C 时：最大的 L = {L.max():.0f}，转速 = {y:.1f}
- en: IF x1 is {a} AND x2 is {b} THEN y is {c}
  zh: 如果 x1 为{a}且 x2 为{b}，则 y 为{c}
- en: good expert
  zh: 好专家
- en: no expert
  zh: 无专家
- en: wrong expert
  zh: 错专家
- en: 'miss as written: {miss(untrained):.1f}, refined: {miss(refined):.1f}'
  zh: 偏离量：训练前 {miss(untrained):.1f}，训练后 {miss(refined):.1f}
- en: temperature (°C)
  zh: 温度（°C）
- en: humidity (%)
  zh: 湿度（%）
- en: as;bs
  zh: "="
- en: membership
  zh: 隶属度
- en: miss {miss(model):.1f}
  zh: 偏离量 {miss(model):.1f}
- en: speed (%)
  zh: 转速（%）
- en: start
  zh: 起点
- en: epochs
  zh: 轮数
- en: '{n} of 30'
  zh: '{n} 次（共 30 次）'
- en: samples
  zh: 样本数
- en: good beats none
  zh: 好专家胜过无专家的次数
- en: good expert, untrained
  zh: 好专家，未经训练
- en: miss
  zh: 偏离量
- en: rule
  zh: 规则
- en: what it now says
  zh: 训练后的内容
- en: the first output, the fifth rule
  zh: 第一个输出，第五条规则
- en: always nearest to medium
  zh: 总是最接近中速
- en: most confident of
  zh: 置信度最大的词
- en: mean
  zh: 均值
- en: Check the supports, and the sign of g.
  zh: 请检查支持度和 g 的符号。
- en: Check the sign of each z and of each lambda.
  zh: 请检查每个 z 和每个 λ 的符号。
- en: Return confidences with the same mean, on two neighbouring sets.
  zh: 返回均值不变、只分给两个相邻模糊集的置信度。
- en: Return one confidence for each output set.
  zh: 每个输出模糊集应返回一个置信度。
- en: A confidence is negative.
  zh: 出现了负的置信度。
- en: The confidences must add up to 1.
  zh: 置信度之和应为 1。
- en: The mean has changed.
  zh: 均值变了。
- en: Use two neighbours only.
  zh: 只能用相邻的两个。
- en: '{epochs} epochs: wrong expert {misled:.1f}, no expert {alone:.1f}'
  zh: '{epochs} 轮：错专家 {misled:.1f}，无专家 {alone:.1f}'
- en: 'miss after 100 epochs: {one:.1f}, or {two:.1f} with a fresh Adam'
  zh: 100 轮后的偏离量：{one:.1f}；中途换新的 Adam：{two:.1f}
- en: reach of hot
  zh: 炎热的触及度
- en: 'miss in summer, as written: {miss(untrained, summer):.1f}'
  zh: 训练前在夏天的偏离量：{miss(untrained, summer):.1f}
- en: FNNRegressor
  zh: "="
- en: bare, Adam
  zh: 底层网络，Adam
- en: bare, plain descent
  zh: 底层网络，普通梯度下降
- en: after winter
  zh: 用冬天的样本训练后
- en: median miss
  zh: 偏离量中位数
- en: worst miss
  zh: 最大偏离量
- en: free
  zh: 不加约束
- en: ordered
  zh: 保持次序
- en: '{name}: crossed in {crossed:.0f} of 10, median miss {middling:.1f}'
  zh: '{name}：10 次中错乱 {crossed:.0f} 次，偏离量中位数 {middling:.1f}'
