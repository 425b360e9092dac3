- en: ten evenly spaced centres
  zh: 十个等距的中心
- en: inputs
  zh: 输入
- en: 'Gaussian

    units'
  zh: 高斯单元
- en: sum
  zh: 求和
- en: Return the least-squares W and b, which is the weight on a column of ones.
  zh: W 和 b 的最小二乘解。阈值就是全 1 列的权值。
- en: G with a tilde
  zh: 带波浪号的 G
- en: ten weights, then the bias
  zh: 先是十个权值，然后是阈值
- en: weights
  zh: "="
- en: the weights start at zero
  zh: 权值的初值为零
- en: one update, with y = 0 and e = d
  zh: 更新一次，y = 0，e = d
- en: condition number $\kappa$
  zh: 条件数 $\kappa$
- en: $E_\mathrm{av}$, 50 epochs of LMS
  zh: $E_\mathrm{av}$（LMS 训练 50 轮）
- en: $E_\mathrm{av}$, solved
  zh: $E_\mathrm{av}$（直接求解）
- en: Give each sample to its nearest centre, and move each to its mean.
  zh: 把每个样本分给最近的中心，再把各中心移到本簇的均值处。
- en: A centre that won no sample has no mean, so it stays where it is.
  zh: 没有赢得样本的中心无均值可求，因此留在原处。
- en: 'Squared distances: a row for each sample, a column for each centre.'
  zh: 距离的平方：每行对应一个样本，每列对应一个中心。
- en: 'median miss: random centres {before:.3f}, after k-means {after:.3f}'
  zh: 偏离量中位数：随机中心 {before:.3f}，k 均值之后 {after:.3f}
- en: Tie each sample to its winner.
  zh: 把每个样本与它的获胜者相连。
- en: random samples
  zh: 随机样本
- en: random
  zh: "="
- en: all in one clump
  zh: 全在同一团
- en: first
  zh: "="
- en: no centre moves
  zh: 中心不再移动
- en: step {step}
  zh: 第 {step} 步
- en: one centre in each clump
  zh: 每团一个中心
- en: step
  zh: 步数
- en: distortion
  zh: 失真度
- en: start
  zh: 初值
- en: The centre with the least s ‖x − t‖². It updates the variations s.
  zh: 返回 s ‖x − t‖² 最小的中心，并更新变差 s。
- en: a tiny, equal start
  zh: 初值很小，且彼此相等
- en: plain
  zh: 普通
- en: weighted
  zh: 加权
- en: updates
  zh: 更新次数
- en: batch
  zh: 批处理
- en: batch, from k-means++
  zh: 批处理，k-means++ 初值
- en: online, rate $1/n$
  zh: 在线，步长 $1/n$
- en: online, rate 0.1
  zh: 在线，步长 0.1
- en: weighted, rate 0.1
  zh: 加权，步长 0.1
- en: weighted, entropy rate
  zh: 加权，步长由熵确定
- en: method
  zh: 方法
- en: found all nine, out of 40
  zh: 40 次中找全九团的次数
- en: nearest centre
  zh: 最近中心
- en: $d_{\max}$, ridge 0.001
  zh: $d_{\max}$，正则化系数 0.001
- en: start from the first rows
  zh: 以最前面几个样本为初值
- en: width rule
  zh: 扩展常数的规则
- en: $d_{\max}$, times 4
  zh: $d_{\max}$，再乘以 4
- en: 'no units: always 0'
  zh: 不用单元，恒为 0
- en: none
  zh: 无
- en: miss
  zh: 偏离量
- en: the labels are the samples' winners
  zh: labels 是各样本的获胜者
- en: A distortion is the mean squared distance from a sample to its winner.
  zh: 失真度是样本到其获胜者的距离平方的均值。
- en: from one corner to the others
  zh: 从一个顶点到其余顶点
- en: Fix the first centre, and ask how likely each second one is.
  zh: 先固定第一个中心，再看第二个中心取各点的概率。
- en: k-means++
  zh: "="
- en: '{init}: {bad:.3f} of 1,000 starts, against {chance:.3f}'
  zh: '{init}：1000 次中占 {bad:.3f}，理论值 {chance:.3f}'
- en: The weight of each twin, with the ridge lam.
  zh: 正则化系数为 lam 时，每个孪生单元的权值。
- en: Wrong for λ = {lam}. Subtract the means first, to free the bias.
  zh: λ = {lam} 时不对。应先减去均值，使阈值不受惩罚。
- en: A tiny ridge should give the pseudo-inverse's weights.
  zh: 正则化系数极小时，应得到伪逆给出的权值。
- en: Where a centre that starts at 0 ends, given a rate for each sample.
  zh: 给定各样本的步长，求从 0 出发的中心最后的位置。
- en: Start at 0, and move a fraction of the way from t to each sample.
  zh: 从 0 出发，每次按步长给出的比例由 t 移向样本。
- en: The rates 1, 1/2, 1/3 should give the mean of the samples.
  zh: 步长依次取 1、1/2、1/3 时，应得到样本的均值。
- en: each column is a separate run
  zh: 每一列是一次独立的运行
- en: 'mean square: fixed {z[0]:.4f}, falling {z[1]:.4f}'
  zh: 均方值：固定步长 {z[0]:.4f}，递减步长 {z[1]:.4f}
- en: 'median distortion, weighted over batch: {np.median(ratios):.2f}'
  zh: 加权与批处理的失真度之比，中位数：{np.median(ratios):.2f}
- en: The (overlap, ridge) that does best on the rows after the first 70.
  zh: 在第 70 个之后的样本上表现最好的 (overlap, ridge)。
- en: in order, so the last 30 are new ground
  zh: 按顺序排列，后 30 个位于新的区域
- en: Fitted on the first 70 alone, {(overlap, lam)} hits the rest exactly.
  zh: 只拟合前 70 个时，{(overlap, lam)} 恰好命中其余样本。
- en: That pair wins only if the last 30 samples are fitted too.
  zh: 只有连后 30 个样本也一起拟合，这一对才会胜出。
- en: 'median miss: {plain:.3f} by the rule, {chosen:.3f} validated'
  zh: 偏离量中位数：按规则 {plain:.3f}，经验证 {chosen:.3f}
- en: an overlap above 1 won {wider} times out of 40
  zh: 40 次中有 {wider} 次选中了大于 1 的重叠系数
