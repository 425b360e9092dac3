- en: logistic
  zh: 逻辑斯谛
- en: neighbours
  zh: 最近邻
- en: MLP
  zh: "="
- en: RBF
  zh: "="
- en: Return the refitted winner, and the milliseconds that it all took.
  zh: 返回选中并重新拟合的模型，以及全过程所用的毫秒数。
- en: it keeps every sample
  zh: 它保存全部样本
- en: method
  zh: 方法
- en: accuracy (%)
  zh: 准确率（%）
- en: minus {baseline}
  zh: 与{baseline}之差
- en: parameters
  zh: 参数个数
- en: time (ms)
  zh: 时间（ms）
- en: Three candidates for each method, for n training rows.
  zh: 训练样本为 n 个时，每种方法的三个候选模型。
- en: a tree only speeds up the search
  zh: 用树只是为了加快查找
- en: kd_tree
  zh: "="
- en: '{method}: {lab_scores[method, n]:.1f} % on test rows'
  zh: '{method}：测试准确率 {lab_scores[method, n]:.1f}%'
- en: ko
  zh: "="
- en: training rows
  zh: 训练样本数
- en: 'always benign: {100 * (1 - malignant.mean()):.1f} %'
  zh: 一律回答良性：{100 * (1 - malignant.mean()):.1f}%
- en: Six candidates for each method.
  zh: 每种方法的六个候选模型。
- en: uniform
  zh: "="
- en: distance
  zh: "="
- en: of being malignant
  zh: 为恶性的概率
- en: 4 units
  zh: 4 个单元
- en: Oranges
  zh: "="
- en: normal
  zh: "="
- en: bold
  zh: "="
- en: benign
  zh: 良性
- en: malignant
  zh: 恶性
- en: answer
  zh: 模型的回答
- en: truth
  zh: 真实类别
- en: sensitivity (%)
  zh: 灵敏度（%）
- en: specificity (%)
  zh: 特异度（%）
- en: hard for logistic
  zh: 逻辑斯谛的难例
- en: hard for the MLP
  zh: MLP 的难例
- en: hard for both
  zh: 共同的难例
- en: the two measurements named on the axes
  zh: 坐标轴上标出的两项指标
- en: missed cancers lie between the classes
  zh: 漏诊的癌症介于两类之间
- en: '{name}, hard'
  zh: '{name}难例'
- en: worst radius
  zh: 最差半径
- en: worst concave points
  zh: 最差凹点指标
- en: sees every label
  zh: 看到了全部标签
- en: before the split
  zh: 划分数据之前
- en: inside each fold
  zh: 每一折内部
- en: columns chosen
  zh: 何时选列
- en: Give a row to each true class, with the healthy people first.
  zh: 每个真实类别占一行，健康人排在前面。
- en: The specificity belongs to the healthy, and the sensitivity to the ill.
  zh: 特异度针对健康人，灵敏度针对患者。
- en: Divide the true alarms by all the alarms, to get a share from 0 to 1.
  zh: 用检出数除以判为患病的总人数，得到 0 到 1 之间的比例。
- en: 'accuracy: {100 * np.trace(m) / m.sum():.2f} %'
  zh: 准确率：{100 * np.trace(m) / m.sum():.2f}%
- en: True where "malignant" has the lower expected cost.
  zh: 回答“恶性”的期望代价较小时为 True。
- en: 'Equal costs: take the likelier.'
  zh: 代价相等时取概率大的一类。
- en: Compare the two mean costs.
  zh: 比较两种回答的平均代价。
- en: c may be below 1.
  zh: c 可以小于 1。
- en: missed
  zh: 漏诊
- en: false alarms
  zh: 误报
- en: One column that tells the two spirals apart.
  zh: 能区分两条螺旋线的一列输入。
- en: Return one column, of shape (N, 1).
  zh: 应返回一列，形状为 (N, 1)。
- en: No threshold on this input separates the classes. Does it compare a point's direction with that of the arm at the same distance?
  zh: 对这个输入，取什么门限都分不开两类。它是否比较了点的方向与同一距离处旋臂的方向？
- en: 'mean accuracy: {100 * np.mean(accuracies):.2f} %'
  zh: 平均准确率：{100 * np.mean(accuracies):.2f}%
- en: scaling gains {mean:.1f} ± {half:.1f} points
  zh: 缩放使准确率提高 {mean:.1f} ± {half:.1f} 个百分点
- en: column
  zh: 列名
- en: share of the variance (%)
  zh: 占总方差的比例（%）
