- en: Train epoch after epoch, until a stopping rule applies.
  zh: 一轮接一轮地训练，直到满足某条停止准则。
- en: measure the error; stop or go on
  zh: 计算误差，决定停止还是继续
- en: it makes its own passes
  zh: 它自行完成前向和反向传播
- en: In batch mode the monitor has just made the forward pass.
  zh: 批处理方式下，monitor 刚刚作过前向传播。
- en: a fuzzy network keeps its sets in order
  zh: 模糊网络在此保持模糊集的顺序
- en: ANFIS solves for its conclusions
  zh: ANFIS 在此求解规则的后件
- en: xor
  zh: "="
- en: tanh
  zh: "="
- en: logistic
  zh: "="
- en: Count the networks that get all four rows of XOR right.
  zh: 统计把异或的四个样本全部答对的网络个数。
- en: until |e| <= 0.1
  zh: 直到 |e| <= 0.1
- en: 'solved: {solved(thorough)} of 20 by finishing each sample, {solved(in_turn)} of 20 by taking turns'
  zh: 学完一个样本再换：20 个网络中学会 {solved(thorough)} 个；轮流学习：学会 {solved(in_turn)} 个
- en: just learned
  zh: 刚学完的样本
- en: y at (0, 0)
  zh: (0, 0) 的 y
- en: y at (0, 1)
  zh: (0, 1) 的 y
- en: y at (1, 0)
  zh: (1, 0) 的 y
- en: y at (1, 1)
  zh: (1, 1) 的 y
- en: '{len(training)} training, {len(validation)} validation and {len(test)} test rows'
  zh: 样本数：训练集 {len(training)}，验证集 {len(validation)}，测试集 {len(test)}
- en: row c is the target for the digit c
  zh: 第 c 行是数字 c 的期望输出
- en: Each network's share of rows whose output is nearest the right code.
  zh: 各网络的准确率，即输出离正确编码最近的样本所占的比例。
- en: Run a pilot, and print and return its median validation accuracy.
  zh: 做一次预实验，打印并返回验证集准确率的中位数。
- en: '{name}: {median:.0%} of the validation rows right'
  zh: '{name}：验证集准确率为 {median:.0%}'
- en: raw pixels
  zh: 原始像素
- en: centred and scaled
  zh: 中心化并缩放
- en: binary code
  zh: 二进制编码
- en: '{low} and {1 - low}'
  zh: '{low} 和 {1 - low}'
- en: targets
  zh: 期望输出
- en: epoch {n:,}
  zh: 第 {n:,} 轮
- en: one value per network
  zh: 每个网络取一个值
- en: equal weights
  zh: 权值全部相等
- en: every unit is like the first
  zh: 每个单元都与第一个相同
- en: range
  zh: 范围
- en: measured
  zh: 实测值
- en: of the mean target
  zh: 以平均值作答的误差
- en: last hidden layer, at the start
  zh: 最后一个隐层（训练前）
- en: activation $v$
  zh: 激活值 $v$
- en: share of activations (%)
  zh: 所占比例（%）
- en: chosen
  zh: 所选范围
- en: initial range
  zh: 初值范围
- en: hidden layers
  zh: 隐层数
- en: one epoch by the formula, and one by train
  zh: 分别按公式和用 train 训练一轮
- en: sequential
  zh: 顺序方式
- en: batches of 10
  zh: 每批 10 个
- en: batch mode
  zh: 批处理方式
- en: rate $\eta$
  zh: 步长 $\eta$
- en: after 15 epochs
  zh: 15 轮之后
- en: rate
  zh: 步长
- en: none
  zh: 不设
- en: least change
  zh: 相对变化的下限
- en: median epochs run
  zh: 轮数中位数
- en: solved, of 20
  zh: 20 个中学会的个数
- en: the 0.1% rule stops here
  zh: 0.1% 准则在此停止
- en: epoch
  zh: 轮数
- en: error $E_\mathrm{av}$
  zh: 误差 $E_\mathrm{av}$
- en: '{hidden} hidden units: median validation error {errors[hidden]:.4f}'
  zh: '{hidden} 个隐单元：验证误差的中位数为 {errors[hidden]:.4f}'
- en: The chosen network has {reader.params.size:,} weights and biases.
  zh: 选定的网络共有 {reader.params.size:,} 个权值和阈值。
- en: training rows
  zh: 训练集
- en: validation rows
  zh: 验证集
- en: '{share:.1%} of the test rows right, standard error {doubt:.1%}'
  zh: 测试集准确率为 {share:.1%}，标准误为 {doubt:.1%}
- en: '{wrong.sum()} mistakes in {len(test)} images. Median largest output: {np.median(top[~wrong]):.2f} when right, {np.median(top[wrong]):.2f} when wrong.'
  zh: '{len(test)} 幅图像中认错 {wrong.sum()} 幅。最大输出的中位数：答对时为 {np.median(top[~wrong]):.2f}，答错时为 {np.median(top[wrong]):.2f}。'
- en: All the images, moved sideways by -1, 0 or 1 pixels, and scaled.
  zh: 把全部图像左右平移 -1、0 或 1 个像素，再缩放。
- en: '{np.median(off_centre):.0%} of the shifted validation rows right'
  zh: 平移后的验证集准确率为 {np.median(off_centre):.0%}
- en: '{hidden} hidden units: {solved(nets)} of 100 starts solve XOR'
  zh: '{hidden} 个隐单元：100 组初值中有 {solved(nets)} 组学会了异或'
- en: Give one range for each layer.
  zh: 每层应各给出一个范围。
- en: The range {a} does not give net inputs of size 1. Use the fan-in.
  zh: 范围取 {a} 时，净输入的大小不是 1。应按扇入计算。
- en: Find the mean square of u, and take its root.
  zh: 应先求 u 的均方值，再开方。
- en: In every mode, the updates must use each sample once in each epoch.
  zh: 无论哪种方式，每轮都应把每个样本恰好用一次。
- en: 'a = {a:<5}: size {size:.2g}, slope {slope:.2g}'
  zh: a = {a:<5}：典型大小 {size:.2g}，斜率 {slope:.2g}
- en: all but the ten output biases
  zh: 输出层的十个阈值除外
- en: The accuracy, on each set, of the network that is best on the first.
  zh: 选出在第一组上最好的网络，返回它在两组上的准确率。
- en: Choose on the first set, and return a share.
  zh: 应按第一组选择网络，并返回比例。
- en: Score that same network on the second set.
  zh: 应求同一个网络在第二组上的成绩。
- en: on the rows that chose it {chosen_on:.1%}, on fresh rows {fresh:.1%}
  zh: 在用于挑选的样本上为 {chosen_on:.1%}，在新样本上为 {fresh:.1%}
- en: 'Inputs and targets for the rows: moved left, unmoved and moved right.'
  zh: 这些样本左移、不动、右移后的输入和期望输出。
- en: Five rows must give 15 inputs and 15 targets.
  zh: 五个样本应得到 15 个输入和 15 个期望输出。
- en: An image moved by {step} is missing or unscaled.
  zh: 平移量为 {step} 的图像缺失，或者没有缩放。
- en: A copy has the wrong target.
  zh: 某个副本的期望输出不对。
- en: the originals
  zh: 原始图像
- en: all three positions
  zh: 全部三种位置
- en: trained on
  zh: 训练数据
- en: moved left
  zh: 左移
- en: unmoved
  zh: 不动
- en: moved right
  zh: 右移
