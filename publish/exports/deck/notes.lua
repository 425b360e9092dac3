-- PowerPoint's notes hold no equations, and pandoc would print their TeX. Write them as text.

local function as_text(math)
  local tex, fractions = math.text, 1
  while fractions > 0 do
    tex, fractions = tex:gsub("\\[dt]?frac%s*(%b{})%s*(%b{})", "(%1)/(%2)")
  end
  local formula = pandoc.Pandoc({ pandoc.Plain({ pandoc.Math("InlineMath", tex) }) })
  return pandoc.Str((pandoc.write(formula, "plain", { wrap_text = "none" }):gsub("\n$", "")))
end

function Div(div)
  if div.classes:includes("notes") then
    return div:walk({ Math = as_text })
  end
end
