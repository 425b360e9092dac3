-- Before 3.10, pandoc writes formulas for older releases of Typst. Today's refuses some of them,
-- and sets others wrongly. This filter mends each formula on its way in and on its way out.

-- Each list holds {a Lua pattern, its replacement}.
local IN_TEX = {
  { "\\mathbf(%b{})", "\\mathrm{\\mathbf%1}" }, -- else it comes out italic
  { "\\bar%f[%A]", "\\overline" }, -- else the bar becomes an exponent
  { "\\;", "\\ " }, -- else the space is lost
  { "\\!", "" }, -- else it steps back a whole em
  { "(%)[_^]%a)( *[%a\\])", "%1{}%2" }, -- else the script runs into the next letter
  { "(_%w)'", "'%1" }, -- else the prime joins the subscript
  { "(_%b{})'", "'%1" },
}
local IN_TYPST = {
  { "%f[%w]diff%f[%W]", "partial" },
  { "%f[%w]sect%f[%W]", "inter" },
  { "angle%.([lr])%f[%W]", "chevron.%1" },
  { "(%a)%.circle%f[%W]", "%1.o" },
  { "tack%.b%f[%W]", "top" },
  { " prime%.triple", "'''" },
  { " prime%.double", "''" },
  { " prime%f[%W]", "'" },
  { " '", "'" },
  { "\\%*", "ast.op" },
  { "ast%.basic", "ast.op" },
  { " ,", " comma" }, -- else it ends a row of cases
}

local function rewrite(text, rules)
  for _, rule in ipairs(rules) do
    text = text:gsub(rule[1], rule[2])
  end
  return text
end

function Math(formula)
  formula.text = rewrite(formula.text, IN_TEX)
  local alone = pandoc.Pandoc({ pandoc.Plain({ formula }) })
  local written = pandoc.write(alone, "typst", { wrap_text = "none" }):gsub("%s+$", "")
  return pandoc.RawInline("typst", rewrite(written, IN_TYPST))
end
