-- Points images and bibliographies to the files that labreport found or mended for them.

local mended = pandoc.json.decode(pandoc.layout.render(PANDOC_WRITER_OPTIONS.variables.mended), false)
local TEXT_WIDTH = 605 -- pixels

local function pixels(image)
  local is_read, size = pcall(function() return pandoc.image.size((select(2, pandoc.mediabag.fetch(image.src)))) end)
  return is_read and size.width or TEXT_WIDTH
end

local function placed(image)
  image.src = mended.images[image.src] or image.src
  local style = image.attributes.style or ""
  local zoom, percent = style:match("zoom: *([%d.]+)(%%?)")
  local width = image.attributes.width or (";" .. style):match("; *width: *([%d.]+[%a%%]+)")
  if zoom and not width then width = math.ceil(pixels(image) * zoom / (percent == "" and 1 or 100)) .. "px" end
  if zoom then image.attributes.style = nil end
  if width and (tonumber(width:match("^([%d.]+)p?x?$")) or 0) > TEXT_WIDTH then
    width, image.attributes.height = "100%", nil
  end
  image.attributes.width = width
  for _, side in ipairs(FORMAT == "typst" and { "width", "height" } or {}) do -- Typst has no pixels
    local length = tonumber((image.attributes[side] or ""):match("^([%d.]+)p?x?$"))
    if length then image.attributes[side] = ("%.4fin"):format(length / 96) end
  end
  return image
end

function Pandoc(document)
  if #mended.bibliography > 0 then document.meta.bibliography = pandoc.List(mended.bibliography) end
  return document:walk({ Image = placed })
end
