- en: from input 1 to units 1, 2, 3, 4
  zh: 从输入 1 到单元 1、2、3、4
- en: from input 2
  zh: 从输入 2 出发
- en: from input 3
  zh: 从输入 3 出发
- en: from the hidden units to the output
  zh: 从各隐单元到输出单元
- en: logistic
  zh: "="
- en: A number to four decimals, in brackets if it is negative.
  zh: 保留四位小数，负数加括号。
- en: spaces that never break
  zh: 不换行的空格
- en: 1 / (1 + exp({shown(-u).strip('()')}))
  zh: "="
- en: quantity
  zh: 量
- en: arithmetic
  zh: 算式
- en: result
  zh: 结果
- en: output delta
  zh: 输出单元的 δ
- en: hidden delta {i + 1}
  zh: 隐单元 {i + 1} 的 δ
- en: 'outer: every x_m * delta_i'
  zh: 外积：所有的 x_m * delta_i
- en: weight
  zh: 权值
- en: change
  zh: 修正量
- en: old
  zh: 原值
- en: new
  zh: 新值
- en: The new target multiplies every delta and every change by one factor.
  zh: 改变期望输出后，所有局部梯度和修正量都乘以同一个因子。
- en: stage
  zh: 阶段
- en: delta
  zh: "="
- en: target
  zh: 期望输出
- en: so V[l] goes into W[l], and V[l + 1] comes out
  zh: 这样，W[l] 的输入是 V[l]，输出是 V[l + 1]
- en: all of them, before any weight changes
  zh: 全部求出之后，才能改动权值
- en: 'One gap for each array: first the matrices, then the biases.'
  zh: 每个数组求一个相对偏差：先权值矩阵，后阈值。
- en: + joins the two lists
  zh: + 把两个列表连接起来
- en: '{sizes!s:13} largest gap {worst:.0e}'
  zh: '{sizes!s:13} 最大相对偏差 {worst:.0e}'
- en: xor
  zh: "="
- en: '{sum(solved)} of 30 runs solved XOR'
  zh: 30 次训练中有 {sum(solved)} 次学会了异或
- en: one run
  zh: 单次训练
- en: median
  zh: 中位数
- en: always answering 0.5
  zh: 总是回答 0.5
- en: epoch
  zh: 轮数
- en: error $E_\mathrm{av}$
  zh: 误差 $E_\mathrm{av}$
- en: wrong sign
  zh: 符号弄反
- en: no output slope
  zh: 漏乘输出层斜率
- en: no hidden slope
  zh: 漏乘隐层斜率
- en: mean without axis
  zh: 求平均未指定轴
- en: updated too early
  zh: 过早更新
- en: 'Which arrays each bug spoils: hidden W, output W, hidden b, output b.'
  zh: 每种错误影响哪些数组：隐层 W、输出层 W、隐层 b、输出层 b。
- en: none
  zh: 无
- en: ok
  zh: 通过
- en: '{wins[bug]} of 30'
  zh: '{wins[bug]} 次（共 30 次）'
- en: bug
  zh: 错误
- en: hidden W
  zh: 隐层 W
- en: hidden b
  zh: 隐层 b
- en: output W
  zh: 输出层 W
- en: output b
  zh: 输出层 b
- en: solved
  zh: 学会次数
- en: Bugs that you would notice
  zh: 容易察觉的错误
- en: Bugs that you might not
  zh: 不易察觉的错误
- en: no bug
  zh: 正确的程序
- en: Give a row for each hidden unit.
  zh: 每个隐单元应占一行。
- en: Each bias changes by the rate times its unit's delta.
  zh: 阈值的修正量等于步长乘以所在单元的局部梯度。
- en: Each weight changes by the rate, times the delta, times its input.
  zh: 权值的修正量等于步长 × 局部梯度 × 输入。
- en: before the step
  zh: 更新之前
- en: new weights, old biases
  zh: 新权值，原阈值
- en: new weights, new biases
  zh: 新权值，新阈值
- en: Use the two weights that leave hidden unit 1, and check the sign.
  zh: 应使用从隐单元 1 发出的两个权值，并注意符号。
- en: linear
  zh: "="
- en: y = {taken.v[1][0]:.3f}, output delta = {taken.delta[1][0]:.3f}
  zh: y = {taken.v[1][0]:.3f}，输出单元的 δ = {taken.delta[1][0]:.3f}
- en: params lists the hidden weights and biases, then the output's.
  zh: params 先列隐层的权值和阈值，再列输出层的。
- en: That rate misses their step. Compare their gradient with ours.
  zh: 这个步长得不到他们的结果。比较一下两种梯度。
- en: The output delta is the slope times the error.
  zh: 输出单元的局部梯度等于斜率乘以误差。
- en: Take delta_P back through the last weight and a slope.
  zh: 应把 delta_P 乘以最后一个权值，再乘以斜率。
- en: Take delta_J back through the middle weight and a slope.
  zh: 应把 delta_J 乘以中间的权值，再乘以斜率。
- en: rate
  zh: 步长
- en: gap of the hidden $W$
  zh: 隐层 $W$ 的相对偏差
- en: The mean error, or a ValueError if D and Y differ in shape.
  zh: 返回平均误差；若 D 与 Y 形状不同，则抛出 ValueError。
- en: Targets are {D.shape}, but outputs are {Y.shape}.
  zh: 期望输出的形状为 {D.shape}，输出却为 {Y.shape}。
- en: Add over the outputs, average over the samples, and halve.
  zh: 应对各输出求和，对各样本取平均，再除以 2。
- en: Targets {shape} got through, for outputs (4, 1).
  zh: 输出的形状为 (4, 1)，却未拦下期望输出 {shape}。
