# Where the Chinese edition differs from _config.yml and _toc.yml.
title: annlab：经典神经网络
author: annlab 编写组
exclude_patterns: [_build]
captions: {Appendices: 附录, Teaching: 教学}
html:
  extra_footer: 文字与插图采用 CC BY 4.0 许可，代码采用 MIT 许可。中文版由语言模型译自英文版。
sphinx:
  config:
    language: zh_CN
    bibtex_reference_style: chinese
    html_theme_options:
      search_bar_text: 搜索本书
    nb_code_prompt_show: 显示代码
    nb_code_prompt_hide: 隐藏代码
    numfig_format:
      figure: 图 %s
      exercise: 练习 %s
    proof_title_format: （%t）
