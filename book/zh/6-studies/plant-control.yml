- en: inflow $0.15\,a$
  zh: 流入 $0.15\,a$
- en: outflow $0.1\sqrt{h}$
  zh: 流出 $0.1\sqrt{h}$
- en: 'off'
  zh: "="
- en: from {start} m
  zh: 初始液位 {start} m
- en: minutes
  zh: 时间（分钟）
- en: rise (mm)
  zh: 上升量（mm）
- en: Rows of (reading, opening), and the reading a minute after each.
  zh: 每行为（读数，开度）的数组，以及各行一分钟之后的读数。
- en: ac;hc
  zh: "="
- en: post
  zh: "="
- en: opening $a$
  zh: 开度 $a$
- en: level (m)
  zh: 液位（m）
- en: training
  zh: 训练记录
- en: timid
  zh: 保守试验
- en: all the runs at once
  zh: 各段同时运行
- en: The one-step and free-run RMS errors, in millimetres.
  zh: 单步预测和自由运行的均方根误差，单位为毫米。
- en: MLP
  zh: "="
- en: RBF
  zh: "="
- en: ANFIS
  zh: "="
- en: linear
  zh: 线性
- en: model
  zh: 模型
- en: size
  zh: 规模
- en: parameters
  zh: 参数个数
- en: fit (ms)
  zh: 拟合（ms）
- en: one step (mm)
  zh: 单步（mm）
- en: free run (mm)
  zh: 自由运行（mm）
- en: one step
  zh: 单步预测
- en: free run
  zh: 自由运行
- en: readings
  zh: 读数
- en: a row of (K_P, K_I) for each tank
  zh: 每个水箱一行 (K_P, K_I)
- en: a row of (rho, beta) per tank
  zh: 每个水箱一行 (rho, beta)
- en: Try every opening (a row) on every tank (a column).
  zh: 对每个水箱（列）试遍所有开度（行）。
- en: The true plant, in the form of a model.
  zh: 把真实的被控对象写成模型的形式。
- en: With a perfect model and rho = 0.5, half of the error goes in one minute.
  zh: 模型完全准确且 rho = 0.5 时，一分钟就消除一半误差。
- en: 'The errors and the openings: a row per minute, a column per tank.'
  zh: 误差和开度：每分钟一行，每个水箱一列。
- en: PI
  zh: "="
- en: equation
  zh: 方程
- en: controller
  zh: 控制器
- en: settings
  zh: 整定结果
- en: error (mm)
  zh: 误差（mm）
- en: settled (mm)
  zh: 稳态误差（mm）
- en: valve (%)
  zh: 阀门动作（%）
- en: error ÷ error of PI, median
  zh: 与 PI 误差之比（中位数）
- en: tasks won of 8
  zh: 8 项任务中胜出数
- en: set point
  zh: 设定值
- en: '{name}: {1000 * abs(e).mean():.0f} mm'
  zh: '{name}：{1000 * abs(e).mean():.0f} mm'
- en: opening
  zh: 开度
- en: proportional gain
  zh: 比例增益
- en: integral gain
  zh: 积分增益
- en: free run, timid record (mm)
  zh: 保守记录上自由运行（mm）
- en: free run, full record (mm)
  zh: 全范围记录上自由运行（mm）
- en: closed loop (mm)
  zh: 闭环（mm）
- en: The opening that keeps the level at h, with no leak.
  zh: 不漏水时，使液位保持在 h 的开度。
- en: At rest, the inflow must equal the outflow.
  zh: 稳态时，流入量应等于流出量。
- en: Divide the extra inflow by the area, and change metres to millimetres.
  zh: 用增加的流入量除以面积，再把米换算成毫米。
- en: With the valve fully open, the leaking tank must be at rest.
  zh: 阀门全开时，漏水的水箱在该液位应处于稳态。
- en: The prediction's slope with respect to the opening, at (h, a).
  zh: 预测值在 (h, a) 处对开度的导数。
- en: Vary the opening, and divide by its change.
  zh: 应改变开度，再除以开度的改变量。
- en: Step to both sides of a, at the given h.
  zh: 保持给定的 h，在 a 的两侧各取一点。
- en: Step equally far to each side of a.
  zh: 两侧的点到 a 的距离应相等。
- en: $\ell / \rho$ (mm)
  zh: $\ell / \rho$（mm）
- en: error, $\beta = 0$
  zh: $\beta = 0$ 时的误差
- en: error, $\beta = 0.3$
  zh: $\beta = 0.3$ 时的误差
- en: most areas are below 1
  zh: 面积大多小于 1
- en: scheduled PI
  zh: 增益调度 PI
- en: ÷ error of PI, median
  zh: 与 PI 误差之比（中位数）
