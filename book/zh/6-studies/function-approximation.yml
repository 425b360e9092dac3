- en: a centre is not its own neighbour
  zh: 中心不能算作自己的近邻
- en: nearest
  zh: "="
- en: Centres, widths and answers agree on all 40 draws.
  zh: 在全部 40 次抽样上，中心、扩展常数和输出都一致。
- en: response
  zh: 响应
- en: samples
  zh: 样本
- en: true curve
  zh: 真实曲线
- en: fit, miss {rms(y - truth):.3f}
  zh: 拟合，偏离量 {rms(y - truth):.3f}
- en: polynomial
  zh: 多项式
- en: spline
  zh: 样条
- en: classic RBF
  zh: 经典 RBF
- en: tuned RBF
  zh: 调参 RBF
- en: MLP
  zh: "="
- en: five-layer
  zh: 五层网络
- en: ANFIS
  zh: "="
- en: Choose on the last 25 rows (their order is random), and refit.
  zh: 用最后 25 个样本挑选（样本的顺序是随机的），再重新拟合。
- en: clone makes an untrained copy
  zh: clone 生成未经训练的副本
- en: method
  zh: 方法
- en: median miss
  zh: 偏离量中位数
- en: mean
  zh: 均值
- en: worst
  zh: 最大值
- en: parameters
  zh: 参数个数
- en: time (ms)
  zh: 时间（ms）
- en: miss
  zh: 偏离量
- en: The mean of the differences z, and half the width of its interval.
  zh: 差值 z 的均值，以及置信区间宽度的一半。
- en: SciPy's version
  zh: SciPy 的实现
- en: nobody beats the spline by much
  zh: 没有哪种方法大幅胜过样条
- en: worse
  zh: 较差
- en: better
  zh: 较好
- en: unclear
  zh: 不明确
- en: miss minus the spline's
  zh: 与样条的偏离量之差
- en: on average
  zh: 按均值判定
- en: draws won of 40
  zh: 胜出次数（共 40 次）
- en: miss of the spline
  zh: 样条的偏离量
- en: miss of {method}
  zh: 偏离量（{method}）
- en: '{method} wins {np.sum(z[:n] < 0)} of {n}'
  zh: '{method}：{n} 次中胜 {np.sum(z[:n] < 0)} 次'
- en: draws
  zh: 抽样次数
- en: mean difference
  zh: 平均差值
- en: mean size of the error
  zh: 平均绝对误差
- en: Average A minus B, in thousandths.
  zh: 求 A 减 B 的均值，以千分之一为单位。
- en: Divide by n - 1 in the deviation, and multiply the standard error by q.
  zh: 求标准差时要除以 n - 1，标准误还要乘以 q。
- en: Match the exponents, and then change to standardised units.
  zh: 先令两个指数相等，再换算到标准化后的尺度。
- en: The chance that n fair tosses split at least this unevenly.
  zh: 抛 n 次均匀硬币，正反两面的次数至少如此悬殊的概率。
- en: Count both sides of n / 2.
  zh: n / 2 的两侧都要计入。
- en: An even split must give 1.
  zh: 胜负各半时，结果应为 1。
- en: The probability for {wins} wins of 40 is wrong.
  zh: 40 次中胜 {wins} 次时，概率不对。
- en: network
  zh: 网络
- en: draws won
  zh: 胜出次数
- en: probability
  zh: 概率
- en: 'median miss at overlap 1: {np.median(narrow):.3f}'
  zh: 重叠系数为 1 时的偏离量中位数：{np.median(narrow):.3f}
- en: 'median miss at overlap 2: {np.median(wide):.3f}'
  zh: 重叠系数为 2 时的偏离量中位数：{np.median(wide):.3f}
- en: 'difference: {mean:.3f} ± {half:.3f}'
  zh: 差值：{mean:.3f} ± {half:.3f}
