- en: 20 draws of 150 samples
  zh: 20 组数据，每组 150 个样本
- en: k-means centres, with whichever of four widths misses least.
  zh: 用 k 均值确定中心，在四个扩展常数中取偏离量最小的。
- en: k-means
  zh: k 均值
- en: OLS
  zh: "="
- en: '{name}, 4 units'
  zh: '{name}，4 个单元'
- en: units
  zh: 单元数
- en: median miss
  zh: 偏离量中位数
- en: Split a into its part along v and the rest, and draw all three.
  zh: 把 a 分解为沿 v 的分量和其余部分，并画出这三个向量。
- en: butt
  zh: "="
- en: entry for sample 1
  zh: 样本 1 对应的元素
- en: entry for sample 2
  zh: 样本 2 对应的元素
- en: black
  zh: "="
- en: what is left to explain
  zh: 尚待解释的部分
- en: what is new in a candidate
  zh: 候选单元中新的成分
- en: 'Return by how much each column q would lower Σe²: (q·e)² / (q·q).'
  zh: 每一列 q 能使 Σe² 下降多少：(q·e)² / (q·q)。
- en: ki,ki->i
  zh: "="
- en: otherwise the chosen columns already span this one
  zh: 否则这一列已能由选中的各列表示
- en: 'One step of Gram–Schmidt: return A without its columns'' parts along q.'
  zh: Gram–Schmidt 正交化的一步：从 A 的每一列中减去沿 q 的分量。
- en: the candidates
  zh: 候选单元
- en: step 1
  zh: 第 1 步
- en: step 2
  zh: 第 2 步
- en: ‖d‖² less the two gains
  zh: ‖d‖² 减去两次的增益
- en: pick
  zh: 第几次挑选
- en: unit
  zh: 单元
- en: gain
  zh: 增益
- en: Fit weights and a bias by least squares, and return what is left.
  zh: 用最小二乘法拟合权值和阈值，返回剩余的误差。
- en: a candidate on every sample
  zh: 每个样本处一个候选单元
- en: 'unexplained: {run.unexplained[units]:.1%}'
  zh: 剩余误差：{run.unexplained[units]:.1%}
- en: next pick
  zh: 下一个入选
- en: 'gain, % of

    error left'
  zh: 相对增益（%）
- en: units picked
  zh: 已选单元数
- en: width σ
  zh: 扩展常数 σ
- en: one sample
  zh: 一个样本
- en: annlab's gradient is right for the other basis functions too.
  zh: 换用其他基函数，annlab 算出的梯度同样正确。
- en: random
  zh: 随机
- en: start
  zh: 初值
- en: median miss before
  zh: 训练前的偏离量中位数
- en: after
  zh: 训练后
- en: runs of 20 above 0.15
  zh: 20 次中超过 0.15 的次数
- en: o^sD
  zh: "="
- en: centre $t$
  zh: 中心 $t$
- en: least $E_\mathrm{av}$
  zh: 最小的 $E_\mathrm{av}$
- en: 'For each setting: RMS training error, RMS leave-one-out error, miss.'
  zh: 每种设置的训练误差均方根、留一误差均方根和偏离量。
- en: Each of the three scores picks a setting. Look up that setting's miss.
  zh: 三种指标各选出一种设置，再查出该设置的偏离量。
- en: training error
  zh: 训练误差
- en: leave-one-out
  zh: 留一误差
- en: the miss itself (cheating)
  zh: 偏离量本身（作弊）
- en: setting chosen by
  zh: 选择依据
- en: kmeans
  zh: "="
- en: ols
  zh: "="
- en: '`centers`'
  zh: "="
- en: median units
  zh: 单元数中位数
- en: response $v_i$, share $\bar v_i$
  zh: 响应 $v_i$，份额 $\bar v_i$
- en: plain
  zh: 普通
- en: normalised
  zh: 归一化
- en: Another unit has a larger gain.
  zh: 另有一个单元的增益更大。
- en: Take both gains from ‖d‖², and use q and e for the second.
  zh: 从 ‖d‖² 中减去两次的增益，第二次的增益要用 q 和 e 计算。
- en: Name two units.
  zh: 请给出两个单元。
- en: Another pair leaves less error.
  zh: 另有一对单元剩下的误差更小。
- en: a unit that never responds leaves only the bias
  zh: 单元从不响应，就只剩下阈值
- en: Give one error for each target.
  zh: 每个期望输出应对应一个误差。
- en: Each error is a target minus the answer of a fit that never saw it.
  zh: 每个误差都是期望输出减去未见过该样本的网络的输出。
- en: centres
  zh: 中心
- en: new samples
  zh: 新样本
- en: Return the gradients of E for the centres, and for the log widths.
  zh: 返回 E 对各中心的梯度，以及对各扩展常数的对数的梯度。
- en: 'The centres'' gradients are wrong: check the shares and the sign.'
  zh: 对中心的梯度不对：请检查份额和正负号。
- en: 'The widths'' gradients are wrong: differentiate by ln σ, not by σ.'
  zh: 对扩展常数的梯度不对：应对 ln σ 求导，而不是对 σ 求导。
