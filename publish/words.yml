# The words that the build itself puts on pages, as [English, Chinese].
download: [Download as a notebook, 下载本课的笔记本]
twin: [中文版, English]
enlarge: [Enlarge, 放大]
close: [Close, 关闭]
solution: [Solution, 解答]
solutions: [Solutions, 习题解答]
references: [References, 参考文献]
behind title: [Not yet translated, 译文有待更新]
behind:
  - The Chinese text has not caught up with the English, which is shown in its place.
  - 中文译文还没有跟上英文版的改动，这里暂时显示英文原文。
comma: [", ", ，]
setting: ["{}: {}", "{}：{}"]
returns None: ["{} Returns nothing.", "{}没有返回值。"]
returns Self: ["{} Returns the same object, so that calls can be chained.", "{}返回对象本身，因此可以连续调用。"]
returns Axes: ["{} Returns the axes that it drew on.", "{}返回所用的坐标系。"]
returns Figure: ["{} Returns the figure.", "{}返回这幅图。"]
brackets: [" ({})", "（{}）"]
figure number: ["**{}.** ", "**{}** "]

glossary english: [English, 英文]
glossary chinese: [Chinese, 本书用词]
glossary others: [Also called, 也称]
glossary lesson: [Lesson, 所在课]

search prompt: [Type a term in English or Chinese., 请输入中文或英文术语。]
search count: ["Sections found: {}.", "找到 {} 处。"]
search also: [" Also searched for “{}”.", "同时搜索了“{}”。"]
search partly: [No section has exactly that. These come closest., 没有完全匹配的内容，以下是最接近的结果。]
search nothing:
  - Nothing found for “{}”. Check the spelling, or try another word.
  - 没有找到“{}”。请检查拼写，或换一个词试试。
search hide: [Hide the search matches, 隐藏搜索标记]

assignment:
  - |-
    # Assignment {}

    Keep the lessons at hand: the exercises refer to their equations. Before a lesson's exercises, run
    its folded set-up cell, which quietly runs the lesson's own code so that you can use its names.

    Where a check follows your code, run it. It prints "Correct." or stops at the first thing that is
    wrong. The other answers are for your teacher to read.
  - |-
    # 第 {} 章作业

    习题会引用课文中的公式，请把课文放在手边。做每一课的习题之前，先运行那一课折叠着的准备单元格：它会运行课文的代码但不显示输出，之后就能直接使用其中的变量和函数。

    如果你的代码后面跟着一段检验，请运行它：答对了会打印“正确。”，否则会停在第一处错误上。其余答案留给老师批阅。
set-up: ["Set-up for lesson {}: run this first", "第 {} 课的准备工作：请先运行"]
your words: ["*Your answer:*", "**你的回答**："]
your code: [your code here, 在这里写你的代码]
correct: [Correct., 正确。]

kit decks: ["<p>The slides, by lecture:</p><ol>{}</ol>", "<p>各讲的幻灯片：</p><ol>{}</ol>"]
kit deck:
  - '<li>{} (<a href="{}">browser</a>, <a href="{}">PowerPoint</a>, <a href="{}">PDF</a>)</li>'
  - '<li>{}（<a href="{}">浏览器版</a>、<a href="{}">PowerPoint 版</a>、<a href="{}">PDF 版</a>）</li>'
kit assignments:
  - "<p>A notebook of exercises for each chapter: {}.</p>"
  - "<p>每章一个作业笔记本：{}。</p>"
kit assignment: ['<a href="{}" download>assignment {}</a>', '<a href="{}" download>第 {} 章</a>']
kit files:
  - '<p><a href="{}">The book as a PDF</a>, with its solutions at the back, and <a href="{}">the figures as vector files</a>.</p>'
  - '<p><a href="{}">全书的 PDF</a>（习题解答附在书后），以及<a href="{}">全部插图的矢量文件</a>。</p>'
kit archive:
  - '<p><a href="{}">All of it in one archive</a>, with this site.</p>'
  - '<p><a href="{}">离线压缩包</a>包含以上全部材料和本网站。</p>'

pdf title: [Classical neural networks, 经典神经网络]
pdf subtitle: ["annlab, an executable textbook", annlab：一本可以运行的教材]
pdf authors: [The annlab authors, annlab 编写组]
pdf licence:
  - Text and figures under CC BY 4.0; code under the MIT licence.
  - 文字与插图采用 CC BY 4.0 许可，代码采用 MIT 许可。本中文版由语言模型译自英文版。
pdf stills:
  - On paper each lab shows the settings that the text discusses, and the code that only draws is left out. The website and the notebooks have every setting and all the code.
  - 纸面上的实验只印出课文讨论到的几种设置，只管画图的代码也已略去。全部设置和全部代码都可以在网站和笔记本中看到。
pdf other settings: ["{} at other settings", "{} 在其他设置下的结果"]
pdf solution: ["Solution on page {}", "解答见第 {} 页"]
