- en: where the validation and test parts begin
  zh: 验证段和测试段的起点
- en: the years 1880 and 1940
  zh: 即 1880 年和 1940 年
- en: training
  zh: 训练
- en: validation
  zh: 验证
- en: test
  zh: 测试
- en: step
  zh: 时间（步）
- en: Mackey–Glass
  zh: "="
- en: year
  zh: 年份
- en: sunspots
  zh: 太阳黑子数
- en: Rows of M past values, and rows of the values that follow them.
  zh: 返回两个数组：前者每行是 M 个历史值，后者每行是紧随其后的值。
- en: Continue each row of X, feeding the forecasts back as inputs.
  zh: 把预测值送回输入端，将 X 的每一行续写下去。
- en: window
  zh: 窗口
- en: target
  zh: 期望输出
- en: MLP
  zh: "="
- en: RBF
  zh: "="
- en: ANFIS
  zh: "="
- en: 'Errors on z[start:]: a row for each start, a column for each step.'
  zh: z[start:] 上的误差：每个起点一行，每一步一列。
- en: the length of its window
  zh: 该模型的窗口长度
- en: training is z[:a], validation z[a:b] and test z[b:]
  zh: 训练段为 z[:a]，验证段为 z[a:b]，测试段为 z[b:]
- en: persistence forecasts D by X
  zh: 持续性预测以 X 作为 D 的预测值
- en: persistence
  zh: 持续性预测
- en: 'Steps 1 and 2: choose on the validation part.'
  zh: 第 1、2 步：在验证段上挑选。
- en: AR
  zh: "="
- en: 'Steps 3 and 4: refit, and forecast the test part.'
  zh: 第 3、4 步：重新拟合，再预测测试段。
- en: A table of medians over the seeds, each with its range.
  zh: 列表给出各随机种子下结果的中位数及范围。
- en: models
  zh: "="
- en: seconds
  zh: "="
- en: pair
  zh: "="
- en: error
  zh: "="
- en: model
  zh: 模型
- en: M, size
  zh: M，规模
- en: parameters
  zh: 参数个数
- en: fit (ms)
  zh: 拟合（ms）
- en: RMS, 1 step
  zh: 1 步 RMSE
- en: RMS, {horizon} steps
  zh: '{horizon} 步 RMSE'
- en: horizon (steps)
  zh: 预测步数
- en: test RMS error
  zh: 测试 RMSE
- en: color
  zh: "="
- en: series
  zh: 真实序列
- en: size of error
  zh: 误差绝对值
- en: starting time
  zh: 预测起点
- en: score
  zh: "="
- en: observed
  zh: 观测值
- en: horizon (years)
  zh: 提前年数
- en: years
  zh: 时段
- en: the gap
  zh: 空出间隔
- en: at random
  zh: 随机抽取
- en: by time
  zh: 按时间划分
- en: rows held out
  zh: 留出方式
- en: error ÷ error of persistence, median of 20 walks
  zh: 误差 ÷ 持续性预测的误差（20 次游走的中位数）
- en: The forecast s steps after the value 20.
  zh: 从 20 出发，s 步之后的预测值。
- en: this is 2 + 0.8 z
  zh: 即 2 + 0.8 z
- en: Step {s} is wrong. Which value forecasts itself?
  zh: 第 {s} 步不对。哪个值的预测结果等于它自身？
- en: Windows of M values, and the value s steps after the end of each.
  zh: 含 M 个值的各个窗口，以及各窗口末尾之后第 s 步的值。
- en: Ten values give four windows when M=3, s=4.
  zh: M=3、s=4 时，十个值应得到四个窗口。
- en: Return a flat array, with one target per window.
  zh: 应返回一维数组，每个窗口对应一个期望输出。
- en: Keep the windows and their values in order.
  zh: 窗口及其中的值都要保持原来的顺序。
- en: Count s from the window's last value.
  zh: s 要从窗口的最后一个值算起。
- en: Use M and s.
  zh: 要用到 M 和 s。
- en: direct {direct:.4f}, iterated {iterated:.4f}
  zh: 直接预测 {direct:.4f}，迭代预测 {iterated:.4f}
- en: noise
  zh: 噪声
- en: AR ÷ MLP
  zh: "="
- en: period
  zh: 时段
