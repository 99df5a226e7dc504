-- For the web page. Fits Pandoc's MathML to what browsers draw, and boxes what may be too wide.

local function html(text)
  return pandoc.RawInline("html", text)
end

-- A combining accent has no width, so Chromium sets it beside its letter.
local SPACING = {
  ["\u{300}"] = "`", ["\u{301}"] = "´", ["\u{302}"] = "ˆ", ["\u{303}"] = "˜", ["\u{304}"] = "¯", ["‾"] = "¯",
  ["\u{306}"] = "˘", ["\u{307}"] = "˙", ["\u{308}"] = "¨", ["\u{30a}"] = "˚", ["\u{30c}"] = "ˇ",
}
local WIDE = { ["¯"] = "‾", ["\u{303}"] = "˜" } -- the forms that stretch

local function accented(element)
  local base, accent = element:match('^<mover>(.*)<mo accent="true">([^<]*)</mo></mover>$')
  if not base then return element end
  local is_wide = base:match("^<mrow>")
  local mark = (is_wide and WIDE or SPACING)[accent] or accent
  local class = mark == "→" and "accent arrow" or "accent"
  return ('<mover accent="true">%s<mo class="%s" stretchy="%s">%s</mo></mover>'):format(base, class, is_wide ~= nil, mark)
end

local function mended(mathml)
  -- With the tags as brackets, %b finds the end of each <mover>, however they nest.
  local function accents(text)
    return (text:gsub("%b\1\2", function(pair) return accented("<mover>" .. accents(pair:sub(2, -2)) .. "</mover>") end))
  end
  return (accents(mathml:gsub("<mover>", "\1"):gsub("</mover>", "\2"))
    :gsub("<mrow>(<mi[^>]*>[^<]*</mi><mo>&#8289;</mo>)", '<mrow class="function">%1')
    :gsub('(form="%a+fix">)∥', "%1‖") -- Pandoc takes \| for "is parallel to", and a + before it for a sign
    :gsub("<mi>%+</mi>(<mo[^>]*>‖)", "<mo>+</mo>%1"))
end

-- A displayed formula in the parts that \qquad separates, which a narrow page stacks.
local function in_parts(mathml)
  local row = mathml:match("^<math[^>]*><semantics><mrow>(.*)</mrow><annotation")
  if not row then return mathml end
  local depth, is_fenced = 0, false
  local parted = row:gsub('<mspace width="2.0em"></mspace>', "<gap/>"):gsub("<(/?)([^>]*)>", function(closing, tag)
    if tag == "gap/" then
      return depth == 0 and '</math><math display="block">' or '<mspace width="2em"></mspace>'
    end
    is_fenced = is_fenced or depth == 0 and tag:match('stretchy="true"')
    depth = depth + (closing == "/" and -1 or tag:match("/$") and 0 or 1)
  end)
  return parted:find("<math") and not is_fenced and '<math display="block">' .. parted .. "</math>" or mathml
end

local LONG = 14 -- characters; a shorter formula fits any line

local function numbered(math)
  local tex, number = math.text:match("^(.*)\\qquad(%([%w.]+%))%s*$") -- as Quarto appends it
  if tex and math.mathtype == "DisplayMath" then return pandoc.Math("DisplayMath", tex), "<span>" .. number .. "</span>" end
  return math, ""
end

local function formula(math, written)
  if not written:match("^<math") then return end -- Pandoc could not read it
  local mathml = mended(written)
  if math.mathtype == "DisplayMath" then
    local _, number = numbered(math)
    return html('<span class="equation"><span class="scrolls"><span>' .. in_parts(mathml) .. "</span></span>" .. number .. "</span>")
  end
  local shown = mathml:gsub("<annotation.*", ""):gsub("<mspace", "mm<"):gsub("<.->", ""):gsub("&#?%w+;", "&")
  if utf8.len(shown) > LONG then mathml = '<span class="scrolls">' .. mathml .. "</span>" end
  return html('<span class="formula">' .. mathml .. "</span>")
end

local function boxed(grid)
  return { pandoc.RawBlock("html", '<div class="scrolls">'), grid, pandoc.RawBlock("html", "</div>") }
end

function Pandoc(document)
  local method = PANDOC_WRITER_OPTIONS.html_math_method
  local found, places = pandoc.Inlines({}), { InlineMath = {}, DisplayMath = {} }
  local function collect(math)
    if places[math.mathtype][math.text] then return end
    found:extend({ numbered(math), html("\0") })
    places[math.mathtype][math.text] = #found // 2
  end
  document.blocks = document.blocks:walk({ Table = boxed, Math = collect })
  if (method.method or method) ~= "mathml" then return document end

  -- All at once, since starting Pandoc's writer takes longer than a formula does.
  local options, written = { html_math_method = "mathml", wrap_text = "none" }, pandoc.List()
  for each in pandoc.write(pandoc.Pandoc(pandoc.Plain(found)), "html", options):gmatch("([^\0]*)\0") do
    written:insert(each)
  end
  document.blocks = document.blocks:walk({
    traverse = "topdown",
    Image = function(image) return image, false end, -- its description is plain text
    Math = function(math) return formula(math, written[places[math.mathtype][math.text]]) end,
  })
  return document
end
