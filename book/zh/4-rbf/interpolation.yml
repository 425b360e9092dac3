- en: logistic unit
  zh: 逻辑斯谛单元
- en: Gaussian unit
  zh: 高斯单元
- en: response
  zh: 响应
- en: sigma
  zh: "="
- en: this book
  zh: 本书
- en: radbas
  zh: "="
- en: MATLAB's `radbas(r/s)`
  zh: MATLAB 的 `radbas(r/s)`
- en: half_height
  zh: "="
- en: MATLAB's `newrb`, `newrbe`
  zh: MATLAB 的 `newrb`、`newrbe`
- en: used by
  zh: 出处
- en: $\varphi$ at $r = s$
  zh: $r = s$ 处的 $\varphi$
- en: xor
  zh: "="
- en: input space
  zh: 输入空间
- en: hidden space
  zh: 隐空间
- en: targets
  zh: 期望输出
- en: Gaussian
  zh: 高斯函数
- en: multiquadric
  zh: 多二次函数
- en: inverse multiquadric
  zh: 逆多二次函数
- en: distance $r$
  zh: 距离 $r$
- en: largest weight, no noise
  zh: 最大权值（无噪声）
- en: largest weight, with noise
  zh: 最大权值（有噪声）
- en: miss, with noise
  zh: 偏离量（有噪声）
- en: true curve
  zh: 真实曲线
- en: samples
  zh: 样本
- en: 17 weighted units
  zh: 加权后的 17 个单元
- en: $y$, in millions
  zh: $y$（百万）
- en: network
  zh: 网络
- en: their sum
  zh: 它们的总和
- en: Return the W that solves (G + λI) W = D, with a centre on every sample.
  zh: 在每个样本处放一个中心，求解 (G + λI) W = D。
- en: A may be singular, so W = A⁺D
  zh: A 可能奇异，故取 W = A⁺D
- en: κ = {c.max() / c.min():.0f}, largest weight {np.abs(W).max():.0f}
  zh: κ = {c.max() / c.min():.0f}，最大权值 {np.abs(W).max():.0f}
- en: largest weight {np.abs(net.weights).max():.2g}
  zh: 最大权值 {np.abs(net.weights).max():.2g}
- en: ridge λ
  zh: 正则化系数 λ
- en: median miss
  zh: 偏离量中位数
- en: width σ
  zh: 扩展常数 σ
- en: not computed
  zh: 未计算
- en: '{8 * N ** 2 / 1000000.0:,g} MB'
  zh: "="
- en: memory for $G$
  zh: $G$ 占用的内存
- en: multiplications
  zh: 乘法次数
- en: These weights miss a target. Every corner hears all four units.
  zh: 这组权值未能给出全部期望输出。每个顶点都受到四个单元的影响。
- en: Check the squared distance from the middle to a corner.
  zh: 请核对正中一点到顶点的距离平方。
- en: The two weights, for the targets 1 and 3 at one input.
  zh: 同一输入的期望输出为 1 和 3 时的两个权值。
- en: The weights are wrong for λ = {lam}. Add λ to the diagonal only.
  zh: λ = {lam} 时权值不对。λ 只加在对角线上。
- en: The vector of weights with the least cost under plain weight decay.
  zh: 采用普通的权值衰减时，使代价最小的权值向量。
- en: Return a vector with a weight for each unit.
  zh: 应返回一个向量，每个单元对应一个权值。
- en: The new cost can still fall.
  zh: 新的代价还能再下降。
- en: The regularisation network's mean E_av on four held-out folds.
  zh: 正规化网络在四个留出折上的 E_av 的均值。
- en: Such narrow units answer 0 on unseen rows, so expect half the mean d².
  zh: 单元这样窄，对未见过的样本输出为 0，结果应是 d² 均值的一半。
- en: Put row k in fold k % 4, and fit the other three folds with the ridge.
  zh: 把第 k 行归入第 k % 4 折，用其余三折拟合，并加上正则化。
- en: the true curve
  zh: 真实曲线
- en: cross-validation
  zh: 交叉验证
- en: the training error
  zh: 训练误差
- en: chosen by
  zh: 选择依据
- en: The n-th derivative of exp(-u² / 2), at each entry of u.
  zh: exp(-u² / 2) 的 n 阶导数在 u 的各元素处的值。
- en: For n = 0, return the bump itself.
  zh: n = 0 时应返回鼓包本身。
- en: Derivative {n + 1} is not the slope of derivative {n}.
  zh: '{n + 1} 阶导数不等于 {n} 阶导数的斜率。'
- en: WᵀGW = {penalty:.4f}, sum of integrals = {roughness:.4f}
  zh: WᵀGW = {penalty:.4f}，积分之和 = {roughness:.4f}
- en: With this ridge, no eigenvalue of G + λI is zero.
  zh: 取这个正则化系数时，G + λI 没有等于零的特征值。
- en: A ridge is positive.
  zh: 正则化系数应为正数。
- en: in rising order
  zh: 从小到大排列
