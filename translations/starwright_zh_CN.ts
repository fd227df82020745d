<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>The text is not valid UTF-8, or holds a null character.</source>
        <translation>文本不是有效的 UTF-8，或含有空字符。</translation>
    </message>
    <message>
        <source>There is not enough memory: this needs at least %1 MB more, and %2 MB are free. Close other programs, or work with fewer stars.</source>
        <translation>内存不足：至少还需要 %1 MB，而可用内存为 %2 MB。请关闭其他程序，或减少恒星数量。</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>已取消。未做任何更改。</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs, or work with fewer stars.</source>
        <translation>内存不足。请关闭其他程序，或减少恒星数量。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 项</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>nothing that the map shows</source>
        <translation>没有地图上可见的变化</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Celestia&apos;s names cannot hold a colon or a line break, nor a planet&apos;s a slash. They became a hyphen or a space in the systems of %1.</source>
        <translation>Celestia 的名称不能含冒号或换行，行星名称也不能含斜杠。在 %1 的恒星系中，这些字符已改为连字符或空格。</translation>
    </message>
    <message>
        <source>Celestia&apos;s names cannot hold a colon or a line break, nor a planet&apos;s a slash. They become a hyphen or a space.</source>
        <translation>Celestia 的名称不能含冒号或换行，行星名称也不能含斜杠。这些字符将改为连字符或空格。</translation>
    </message>
    <message>
        <source>The clipboard takes at most %1 MB of text. Take fewer rows or columns at a time.</source>
        <translation>剪贴板最多容纳 %1 MB 文本。请减少每次处理的行数或列数。</translation>
    </message>
    <message>
        <source>At most %1 rows can be pasted at a time.</source>
        <translation>一次最多可粘贴 %1 行。</translation>
    </message>
    <message>
        <source>Row %1 has a quote that is never closed, or text after a closing quote.</source>
        <translation>第 %1 行有未闭合的引号，或闭合引号后还有文本。</translation>
    </message>
    <message>
        <source>At most %1 columns can be pasted at a time.</source>
        <translation>一次最多可粘贴 %1 列。</translation>
    </message>
    <message>
        <source>Copying rows</source>
        <translation>正在复制行</translation>
    </message>
    <message>
        <source>The clipboard takes at most %1 stars. Select fewer, or use File &gt; Export.</source>
        <translation>剪贴板最多容纳 %1 颗恒星。请少选一些，或使用“文件 &gt; 导出”。</translation>
    </message>
    <message>
        <source>There is no column &quot;%1&quot;. Check how you map columns (--map).</source>
        <translation>没有“%1”列。请检查列的映射 (--map)。</translation>
    </message>
    <message>
        <source>Columns %1 and %2 both give &quot;%3&quot;. Map columns to choose one, as in %4=%1 (--map).</source>
        <translation>列 %1 和 %2 都对应“%3”。请通过映射列选定其一，例如 %4=%1 (--map)。</translation>
    </message>
    <message>
        <source>A column cannot become a new choice or star field. Import it as a text, and change that.</source>
        <translation>列不能成为新的选项字段或恒星字段。请先导入为文本，再更改其类型。</translation>
    </message>
    <message>
        <source>A galaxy may have at most %1 custom fields.</source>
        <translation>一个星系最多可有 %1 个自定义字段。</translation>
    </message>
    <message>
        <source>From the column &quot;%1&quot;.</source>
        <translation>来自“%1”列。</translation>
    </message>
    <message>
        <source>For a spreadsheet</source>
        <translation>用于电子表格</translation>
    </message>
    <message>
        <source>Marks the id column, so that the sheet can update this galaxy, and keeps text from being run as a formula. Turn it off for a game or a script.</source>
        <translation>标记 id 列，使工作表可用于更新此星系，并防止文本被当作公式执行。用于游戏或脚本时请关闭。</translation>
    </message>
    <message>
        <source>CSV table of stars</source>
        <translation>恒星的 CSV 表格</translation>
    </message>
    <message>
        <source>CSV tables of stars, lanes, bodies and stations</source>
        <translation>恒星、航道、天体和空间站的 CSV 表格</translation>
    </message>
    <message>
        <source>Keeps text from being run as a formula. Turn it off for a game or a script.</source>
        <translation>防止文本被当作公式执行。用于游戏或脚本时请关闭。</translation>
    </message>
    <message>
        <source>Table of bodies</source>
        <translation>天体表格</translation>
    </message>
    <message>
        <source>Writes every planet and moon, which is by far the largest table.</source>
        <translation>写入所有行星和卫星，此表格远大于其他表格。</translation>
    </message>
    <message>
        <source>A spaceport has no name apart from its world&apos;s, so these names are left out: %1.</source>
        <translation>太空港没有独立于所在星球的名称，因此略去以下名称：%1。</translation>
    </message>
    <message>
        <source>The stars within a system have no names in Endless Sky, so these are left out: %1.</source>
        <translation>Endless Sky 中恒星系内的恒星没有名称，因此略去以下名称：%1。</translation>
    </message>
    <message>
        <source>The owners of these stations are no factions, and are left out: %1.</source>
        <translation>以下空间站的所有者不是势力，已略去：%1。</translation>
    </message>
    <message>
        <source>%1: Lines can be indented at most %2 levels deep.</source>
        <translation>%1：行的缩进最多为 %2 级。</translation>
    </message>
    <message>
        <source>Endless Sky map</source>
        <translation>Endless Sky 地图</translation>
    </message>
    <message>
        <source>Endless Sky plugin</source>
        <translation>Endless Sky 插件</translation>
    </message>
    <message>
        <source>Reading the map</source>
        <translation>正在读取地图</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is too large: a map can have at most %2 MB in %3 files. Import only the files that hold its systems and planets.</source>
        <translation>%1 过大：地图最多为 %2 MB、%3 个文件。请只导入含有其恒星系和行星的文件。</translation>
    </message>
    <message>
        <source>Two of the files would both be exported as %1. Import the folder that holds both.</source>
        <translation>其中两个文件都将导出为 %1。请导入同时包含两者的文件夹。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; (%2)</source>
        <translation>“%1”（%2）</translation>
    </message>
    <message>
        <source>Links to systems that these files do not place are kept, but are no lanes: %1.</source>
        <translation>有些链接通往这些文件中未定位的恒星系，已保留但不作为航道：%1。</translation>
    </message>
    <message>
        <source>Links from a system to itself are kept, but are no lanes: %1.</source>
        <translation>恒星系指向自身的链接已保留，但不作为航道：%1。</translation>
    </message>
    <message>
        <source>Links are listed twice: %1.</source>
        <translation>链接重复列出：%1。</translation>
    </message>
    <message>
        <source>Orbits have values that are not numbers: %1.</source>
        <translation>轨道含有非数字的值：%1。</translation>
    </message>
    <message>
        <source>Objects have a period of 0, by which the game divides: %1.</source>
        <translation>天体的周期为 0，而游戏会以其为除数：%1。</translation>
    </message>
    <message>
        <source>Quotes are never closed: %1.</source>
        <translation>引号未闭合：%1。</translation>
    </message>
    <message>
        <source>Positions are not two numbers: %1.</source>
        <translation>位置不是两个数字：%1。</translation>
    </message>
    <message>
        <source>Systems are placed again further on, and the last position counts: %1.</source>
        <translation>恒星系在后文被再次定位，以最后的位置为准：%1。</translation>
    </message>
    <message>
        <source>Systems with no position, such as patches to the game&apos;s own, are kept but not shown: %1.</source>
        <translation>没有位置的恒星系（如对游戏自带恒星系的补丁）已保留，但不显示：%1。</translation>
    </message>
    <message>
        <source>The galaxy&apos;s copy of %1 does not match its stars. Import the map again.</source>
        <translation>星系中保存的 %1 副本与其恒星不符。请重新导入地图。</translation>
    </message>
    <message>
        <source>Writing stars</source>
        <translation>正在写入恒星</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The map has more governments than the %1 factions of a galaxy.</source>
        <translation>地图中的政府数量超过了星系 %1 个势力的上限。</translation>
    </message>
    <message>
        <source>Reading systems</source>
        <translation>正在读取恒星系</translation>
    </message>
    <message>
        <source>%1: %2 Nothing was imported.</source>
        <translation>%1：%2 未导入任何内容。</translation>
    </message>
    <message>
        <source>A scale, unit, frame or encoding does not apply to an Endless Sky map.</source>
        <translation>比例、单位、坐标系和编码不适用于 Endless Sky 地图。</translation>
    </message>
    <message>
        <source>%1 (Endless Sky map)</source>
        <translation>%1（Endless Sky 地图）</translation>
    </message>
    <message>
        <source>id %1</source>
        <translation>id %1</translation>
    </message>
    <message>
        <source>%1 (id %2)</source>
        <translation>%1（id %2）</translation>
    </message>
    <message>
        <source>Endless Sky compares every pair of systems, and cannot bear %1 of them. Export a region of at most %2 stars, chosen by a filter or a selection.</source>
        <translation>Endless Sky 会两两比较所有恒星系，无法承受 %1 个之多。请用筛选器或选区选出不超过 %2 颗恒星的区域再导出。</translation>
    </message>
    <message>
        <source>Endless Sky compares every pair of systems, so %1 of them will slow it. Its own map has about 600.</source>
        <translation>Endless Sky 会两两比较所有恒星系，%1 个会使其变慢。游戏自带的地图约有 600 个。</translation>
    </message>
    <message>
        <source>Endless Sky needs a name for each system, so these stars are written as &quot;Star&quot; and their id: %1.</source>
        <translation>Endless Sky 要求每个恒星系都有名称，因此以下恒星写为“Star”加其 id：%1。</translation>
    </message>
    <message>
        <source>Endless Sky knows a system by its name, so all but one of the stars that share a name are written with a number after it: %1.</source>
        <translation>Endless Sky 按名称识别恒星系，因此重名恒星除一颗外，写入时都在名称后加上编号：%1。</translation>
    </message>
    <message>
        <source>Endless Sky cannot hold a line break in a name, or both &quot; and `. They are written as a space and an apostrophe: %1.</source>
        <translation>Endless Sky 的名称不能含换行，也不能同时含 &quot; 和 `。它们将写为空格和撇号：%1。</translation>
    </message>
    <message>
        <source>The map of Endless Sky is flat, so the stars&apos; heights are left out.</source>
        <translation>Endless Sky 的地图是平面的，因此略去恒星的高度。</translation>
    </message>
    <message>
        <source>The wormholes of these stars are written as ordinary links: %1.</source>
        <translation>以下恒星的虫洞写为普通链接：%1。</translation>
    </message>
    <message>
        <source>These stars have no lanes, so a ship needs a jump drive to travel among them.</source>
        <translation>这些恒星没有航道，飞船需要跳跃引擎才能在其间航行。</translation>
    </message>
    <message>
        <source>Missions or other lines still name systems or planets that are not in the export, and need your attention: %1.</source>
        <translation>任务或其他行仍提及不在导出范围内的恒星系或行星，请留意处理：%1。</translation>
    </message>
    <message>
        <source>Endless Sky cannot hold the names of some factions, which are written as: %1.</source>
        <translation>Endless Sky 无法使用某些势力的名称，它们将写为：%1。</translation>
    </message>
    <message>
        <source>Endless Sky needs a name of its own for each planet and station, with no line break and not both &quot; and `. These are written in place of others: %1.</source>
        <translation>Endless Sky 要求每颗行星和每个空间站都有唯一的名称，且不含换行、不同时含 &quot; 和 `。已改用以下名称：%1。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>位于 %2 的 %1</translation>
    </message>
    <message>
        <source>Plugin name</source>
        <translation>插件名称</translation>
    </message>
    <message>
        <source>What the game&apos;s list of plugins calls a new plugin.</source>
        <translation>新插件在游戏插件列表中显示的名称。</translation>
    </message>
    <message>
        <source>Link length</source>
        <translation>链接长度</translation>
    </message>
    <message>
        <source>A new plugin is scaled so that its median link is this long, as the game&apos;s own is 62. With 0, a light year is one unit.</source>
        <translation>缩放新插件，使其链接长度的中位数为此值（游戏自带地图为 62）。设为 0 时，一光年即一个单位。</translation>
    </message>
    <message>
        <source>Beside the game&apos;s map</source>
        <translation>置于游戏地图旁</translation>
    </message>
    <message>
        <source>Puts a new plugin&apos;s stars to the right of the game&apos;s own, not among them.</source>
        <translation>将新插件的恒星放在游戏自带恒星的右侧，而不是混在其中。</translation>
    </message>
    <message>
        <source>Link from</source>
        <translation>链接起点</translation>
    </message>
    <message>
        <source>A system of the game, such as Rutilicus, from which a link leads to a new plugin&apos;s stars.</source>
        <translation>游戏中的一个恒星系（如 Rutilicus），从它引出一条通往新插件恒星的链接。</translation>
    </message>
    <message>
        <source>There are no stars to write as a plugin.</source>
        <translation>没有可写入插件的恒星。</translation>
    </message>
    <message>
        <source>The plugin has a star &quot;%1&quot; of its own, which would replace the game&apos;s. Rename it, or link from another system.</source>
        <translation>插件自身也有恒星“%1”，会替换游戏中的同名恒星。请将其重命名，或从其他恒星系链接。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an angle such as 14 39 36, up to %2.</source>
        <translation>“%1”不是形如 14 39 36 且不超过 %2 的角度。</translation>
    </message>
    <message>
        <source>The system has no name.</source>
        <translation>该恒星系没有名称。</translation>
    </message>
    <message>
        <source>the Open Exoplanet Catalogue</source>
        <translation>Open Exoplanet Catalogue</translation>
    </message>
    <message>
        <source>%1 Nothing was imported. Fix the file, or skip bad systems (--skip-bad-rows).</source>
        <translation>%1 未导入任何内容。请修正文件，或跳过有误的恒星系 (--skip-bad-rows)。</translation>
    </message>
    <message>
        <source>The settings for tables do not apply to XML: %1.</source>
        <translation>表格的设置不适用于 XML：%1。</translation>
    </message>
    <message>
        <source>A binary needs two stars or binaries, not %1.</source>
        <translation>双星需要两个成员（恒星或双星），而不是 %1 个。</translation>
    </message>
    <message>
        <source>The XML is broken: %1</source>
        <translation>XML 已损坏：%1</translation>
    </message>
    <message>
        <source>An Open Exoplanet Catalogue file has &lt;system&gt; here, not &lt;%1&gt;.</source>
        <translation>Open Exoplanet Catalogue 文件的此处应为 &lt;system&gt;，而不是 &lt;%1&gt;。</translation>
    </message>
    <message>
        <source>A &lt;%1&gt; cannot stand here.</source>
        <translation>此处不能出现 &lt;%1&gt;。</translation>
    </message>
    <message>
        <source>Bodies are nested deeper than the limit of %1.</source>
        <translation>天体的嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>The system has more than the limit of %1 bodies.</source>
        <translation>该恒星系的天体超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>%1 is outside the range from %2 to %3.</source>
        <translation>%1 超出了 %2 至 %3 的范围。</translation>
    </message>
    <message>
        <source>Cannot open %1: %2.</source>
        <translation>无法打开 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <translation>%1 超过了 %2 MB 的上限。</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>There is no format &quot;%1&quot;. The formats are: %2.</source>
        <translation>没有“%1”格式。可用格式：%2。</translation>
    </message>
    <message>
        <source>Any table</source>
        <translation>任意表格</translation>
    </message>
    <message>
        <source>Open Exoplanet Catalogue XML</source>
        <translation>Open Exoplanet Catalogue XML</translation>
    </message>
    <message>
        <source>Stellaris scenario or mod</source>
        <translation>Stellaris 场景或模组</translation>
    </message>
    <message>
        <source>Starwright JSON</source>
        <translation>Starwright JSON</translation>
    </message>
    <message>
        <source>JSON with stars, systems and stations</source>
        <translation>含恒星、恒星系和空间站的 JSON</translation>
    </message>
    <message>
        <source>SQLite database for a game</source>
        <translation>供游戏使用的 SQLite 数据库</translation>
    </message>
    <message>
        <source>glTF scene of points and lines</source>
        <translation>由点和线构成的 glTF 场景</translation>
    </message>
    <message>
        <source>Celestia add-on</source>
        <translation>Celestia 附加包</translation>
    </message>
    <message>
        <source>Tables, catalogues and maps</source>
        <translation>表格、星表和地图</translation>
    </message>
    <message>
        <source>The extension of %1 names no format. Change it, or choose a format (--format) from: %2.</source>
        <translation>%1 的扩展名不对应任何格式。请更改扩展名，或从以下格式中选择 (--format)：%2。</translation>
    </message>
    <message>
        <source>Planets, moons and stations</source>
        <translation>行星、卫星和空间站</translation>
    </message>
    <message>
        <source>Writes every body of each star&apos;s system. Without them the file is about a seventh of the size.</source>
        <translation>写入每个恒星系的所有天体。不含天体时，文件大小约为七分之一。</translation>
    </message>
    <message>
        <source>The positions are too large for glTF. Choose a larger unit or a smaller scale.</source>
        <translation>位置数值对 glTF 来说过大。请选择更大的单位或更小的比例。</translation>
    </message>
    <message>
        <source>A glTF scene needs at least one star.</source>
        <translation>glTF 场景至少需要一颗恒星。</translation>
    </message>
    <message>
        <source>A glTF file holds at most 4 GB. Export fewer stars, or one file a sector.</source>
        <translation>glTF 文件最大为 4 GB。请减少导出的恒星，或每个星区导出一个文件。</translation>
    </message>
    <message>
        <source>Writing failed: %1.</source>
        <translation>写入失败：%1。</translation>
    </message>
    <message>
        <source>A star&apos;s id is not imported. Map the column to source_id instead.</source>
        <translation>恒星的 id 不会导入。请改将该列映射到 source_id。</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; cannot be imported. %2</source>
        <translation>无法导入字段“%1”。%2</translation>
    </message>
    <message>
        <source>The scale must be a number above zero.</source>
        <translation>比例必须是大于零的数。</translation>
    </message>
    <message>
        <source>There is no encoding &quot;%1&quot;. Try UTF-8, UTF-16LE or windows-1252.</source>
        <translation>没有“%1”编码。请尝试 UTF-8、UTF-16LE 或 windows-1252。</translation>
    </message>
    <message>
        <source>The value is missing.</source>
        <translation>缺少该值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no kind of lane. Write ordinary or wormhole.</source>
        <translation>“%1”不是航道类型。请填写 ordinary 或 wormhole。</translation>
    </message>
    <message>
        <source>This disagrees with the lane&apos;s kind.</source>
        <translation>这与航道的类型不符。</translation>
    </message>
    <message>
        <source>The handedness must be right or left, and up must be y or z.</source>
        <translation>handedness 必须为 right 或 left，up 必须为 y 或 z。</translation>
    </message>
    <message>
        <source>The factions would be more than the %1 that a galaxy can have.</source>
        <translation>势力数量将超过星系 %1 个的上限。</translation>
    </message>
    <message>
        <source>A name cannot be blank, or have space round it.</source>
        <translation>名称不能为空，首尾也不能有空格。</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is used twice.</source>
        <translation>名称“%1”重复使用。</translation>
    </message>
    <message>
        <source>No star has the id %1.</source>
        <translation>没有 id 为 %1 的恒星。</translation>
    </message>
    <message>
        <source>This is not a Starwright export, whose &quot;format&quot; is &quot;%1&quot;. Bring other stars in as a CSV table.</source>
        <translation>这不是 Starwright 导出的文件（其“format”应为“%1”）。其他恒星请以 CSV 表格导入。</translation>
    </message>
    <message>
        <source>A later Starwright made this file. Upgrade to import it.</source>
        <translation>此文件由更新版本的 Starwright 创建。请升级后再导入。</translation>
    </message>
    <message>
        <source>There is no &quot;%1&quot; among the factions.</source>
        <translation>势力中没有“%1”。</translation>
    </message>
    <message>
        <source>An index cannot list another index.</source>
        <translation>索引不能列出另一个索引。</translation>
    </message>
    <message>
        <source>This file has other fields than the one before it. Import one after the other.</source>
        <translation>此文件的字段与前一个文件不同。请逐个导入。</translation>
    </message>
    <message>
        <source>There is no file %1 in the index&apos;s folder.</source>
        <translation>索引所在的文件夹中没有文件 %1。</translation>
    </message>
    <message>
        <source>This index lists files of another format. Import the folder, or %1.</source>
        <translation>此索引列出的是其他格式的文件。请导入该文件夹或 %1。</translation>
    </message>
    <message>
        <source>The star is too far away. %1</source>
        <translation>该恒星过远。%1</translation>
    </message>
    <message>
        <source>An earlier star has the id %1 too. Give each its own.</source>
        <translation>前面已有恒星的 id 为 %1。请为每颗恒星指定唯一的 id。</translation>
    </message>
    <message numerus="yes">
        <source>The planets of %Ln star(s) are not in the file. To keep them, export with bodies.</source>
        <translation>
            <numerusform>文件中没有 %Ln 颗恒星的行星。要保留它们，请在导出时包含天体。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (Starwright JSON)</source>
        <translation>%1（Starwright JSON）</translation>
    </message>
    <message>
        <source>A lane cannot join a star to itself.</source>
        <translation>航道不能将恒星与其自身相连。</translation>
    </message>
    <message>
        <source>The lane ends at the id %1, which no star has.</source>
        <translation>航道的端点 id 为 %1，但没有恒星具有此 id。</translation>
    </message>
    <message>
        <source>Another lane joins these two stars already. Remove one of the two.</source>
        <translation>这两颗恒星之间已有另一条航道。请移除其中一条。</translation>
    </message>
    <message>
        <source>This must be true or false.</source>
        <translation>此值必须为 true 或 false。</translation>
    </message>
    <message>
        <source>This must be a number.</source>
        <translation>此值必须为数字。</translation>
    </message>
    <message>
        <source>This must be a text in quotes.</source>
        <translation>此值必须为带引号的文本。</translation>
    </message>
    <message>
        <source>This must be an array.</source>
        <translation>此值必须为数组。</translation>
    </message>
    <message>
        <source>This must be an object.</source>
        <translation>此值必须为对象。</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: %2</source>
        <translation>“%1”：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of %2.</source>
        <translation>“%1”不是 %2 之一。</translation>
    </message>
    <message>
        <source>This must be an array of %1 values.</source>
        <translation>此值必须为含 %1 个值的数组。</translation>
    </message>
    <message>
        <source>This key is given twice.</source>
        <translation>此键重复出现。</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is missing.</source>
        <translation>缺少键“%1”。</translation>
    </message>
    <message>
        <source>This is not a seed as an export writes it. Restore it, or remove the key.</source>
        <translation>这不是导出时所写格式的种子。请将其还原，或移除该键。</translation>
    </message>
    <message>
        <source>The file is in UTF-16. Save it as UTF-8.</source>
        <translation>文件为 UTF-16 编码。请将其保存为 UTF-8。</translation>
    </message>
    <message>
        <source>One entry is longer than the limit of %1 MB.</source>
        <translation>某个条目超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>This is not a Starwright export, which is one JSON object.</source>
        <translation>这不是 Starwright 导出的文件（应为单个 JSON 对象）。</translation>
    </message>
    <message>
        <source>One entry holds more than the limit of %1 values.</source>
        <translation>某个条目超过了 %1 个值的上限。</translation>
    </message>
    <message>
        <source>A key is longer than the limit of %1 bytes.</source>
        <translation>某个键超过了 %1 字节的上限。</translation>
    </message>
    <message>
        <source>Arrays and objects lie deeper than the limit of %1 levels.</source>
        <translation>数组和对象的嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>The file ends too soon. Export it or copy it again.</source>
        <translation>文件意外结束。请重新导出或复制。</translation>
    </message>
    <message>
        <source>This is not JSON. %1</source>
        <translation>这不是 JSON。%1</translation>
    </message>
    <message>
        <source>A drive&apos;s kind is jump, gravity or lanes.</source>
        <translation>引擎的类型须为 jump、gravity 或 lanes。</translation>
    </message>
    <message>
        <source>The route &quot;%1&quot; passes stars outside the export, and was left out.</source>
        <translation>航线“%1”经过导出范围之外的恒星，已略去。</translation>
    </message>
    <message>
        <source>The route &quot;%1&quot; was exported without a way. %2</source>
        <translation>航线“%1”已导出，但不含路径。%2</translation>
    </message>
    <message>
        <source>A query of the route &quot;%1&quot; was left out, since it uses a field or a star that is not exported.</source>
        <translation>航线“%1”的一个查询用到了未导出的字段或恒星，已略去。</translation>
    </message>
    <message>
        <source>The export left out a query of the route &quot;%1&quot;, which may now take another way.</source>
        <translation>导出时略去了航线“%1”的一个查询，其路径现在可能有所不同。</translation>
    </message>
    <message>
        <source>There is no unit &quot;%1&quot;. The units are: %2.</source>
        <translation>没有“%1”单位。可用单位：%2。</translation>
    </message>
    <message>
        <source>%1 changed while it was being read. Import it again.</source>
        <translation>%1 在读取期间发生了更改。请重新导入。</translation>
    </message>
    <message>
        <source>There are no axes &quot;%1&quot;. The axes are: %2.</source>
        <translation>没有“%1”坐标轴。可用坐标轴：%2。</translation>
    </message>
    <message>
        <source>Starwright, Blender: right-handed, Z up</source>
        <translation>Starwright、Blender：右手系，Z 轴向上</translation>
    </message>
    <message>
        <source>Godot, glTF, three.js: right-handed, Y up</source>
        <translation>Godot、glTF、three.js：右手系，Y 轴向上</translation>
    </message>
    <message>
        <source>Unity: left-handed, Y up</source>
        <translation>Unity：左手系，Y 轴向上</translation>
    </message>
    <message>
        <source>Unreal: left-handed, Z up</source>
        <translation>Unreal：左手系，Z 轴向上</translation>
    </message>
    <message>
        <source>The scale must be from %1 to %2.</source>
        <translation>比例必须在 %1 至 %2 之间。</translation>
    </message>
    <message>
        <source>The origin must lie within %1 ly of the galaxy&apos;s own.</source>
        <translation>原点必须在距星系自身原点 %1 ly 以内。</translation>
    </message>
    <message>
        <source>Setting &quot;%1&quot;: %2</source>
        <translation>设置“%1”：%2</translation>
    </message>
    <message>
        <source>The format %1 has no settings.</source>
        <translation>%1 格式没有设置项。</translation>
    </message>
    <message>
        <source>The format %1 has no setting &quot;%2&quot;. Its settings are: %3.</source>
        <translation>%1 格式没有“%2”设置。可用设置：%3。</translation>
    </message>
    <message>
        <source>An export needs a path to write to.</source>
        <translation>导出需要指定写入路径。</translation>
    </message>
    <message>
        <source>The format %1 has axes of its own, which cannot be changed.</source>
        <translation>%1 格式有自己的坐标轴，无法更改。</translation>
    </message>
    <message>
        <source>The format %1 has a unit of its own, which cannot be changed.</source>
        <translation>%1 格式有自己的单位，无法更改。</translation>
    </message>
    <message>
        <source>The format %1 cannot be written as a file for each sector.</source>
        <translation>%1 格式无法按星区分文件写入。</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is never exported. Leave it out.</source>
        <translation>字段“%1”从不导出。请将其去掉。</translation>
    </message>
    <message>
        <source>A distance cannot be negative.</source>
        <translation>距离不能为负。</translation>
    </message>
    <message>
        <source>A right ascension cannot be over 24 hours, or 360 degrees.</source>
        <translation>赤经不能超过 24 小时或 360 度。</translation>
    </message>
    <message>
        <source>A declination must be from -90 to 90 degrees.</source>
        <translation>赤纬必须在 -90 至 90 度之间。</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln row(s), starting here, a custom field&apos;s number is missing. A number cannot be blank, so a new star has the field&apos;s default.</source>
        <translation>
            <numerusform>从此处起，有 %Ln 行缺少自定义字段的数值。数值不能为空，因此新恒星采用该字段的默认值。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Nothing was imported. Fix the row, or skip bad rows (--skip-bad-rows).</source>
        <translation>%1 未导入任何内容。请修正该行，或跳过错误行 (--skip-bad-rows)。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not have the decimal mark that you chose (--decimal).</source>
        <translation>“%1”使用的不是您所选的小数点符号 (--decimal)。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be %2 or %3. Choose point or comma as the decimal mark (--decimal).</source>
        <translation>“%1”可能是 %2，也可能是 %3。请选择句点或逗号作为小数点符号 (--decimal)。</translation>
    </message>
    <message>
        <source>The galaxy holds an imported file &quot;%1&quot;, which is not a map&apos;s .txt file, so nothing was exported. Import the map again.</source>
        <translation>星系中含有导入的文件“%1”，但它不是地图的 .txt 文件，因此未导出任何内容。请重新导入地图。</translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; would be hidden or lie outside %2, so nothing was exported.</source>
        <translation>文件“%1”将成为隐藏文件或位于 %2 之外，因此未导出任何内容。</translation>
    </message>
    <message>
        <source>Two files of the export would both be %1.</source>
        <translation>导出的两个文件都将是 %1。</translation>
    </message>
    <message>
        <source>%1 was not written by an earlier export in this format, so nothing was exported. Move it away, or choose another folder.</source>
        <translation>%1 并非此前以该格式导出的文件，因此未导出任何内容。请将其移走，或选择其他文件夹。</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>它是只读的</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no value. Give it one.</source>
        <translation>“%1”没有值。请为其赋值。</translation>
    </message>
    <message>
        <source>A quote is never closed. Add the missing one, here or on an earlier line.</source>
        <translation>引号未闭合。请在此处或前面的行中补上缺少的引号。</translation>
    </message>
    <message>
        <source>This block, or one inside it, is never closed. Add the missing }.</source>
        <translation>此块或其内部的块未闭合。请补上缺少的 }。</translation>
    </message>
    <message>
        <source>%1 begins as %2, but is not valid in that encoding. Save it as UTF-8.</source>
        <translation>%1 以 %2 开头，但不符合该编码。请将其保存为 UTF-8。</translation>
    </message>
    <message>
        <source>%1 has no static_galaxy_scenario block. Only a static scenario lists its systems; choose a file that has one.</source>
        <translation>%1 没有 static_galaxy_scenario 块。只有静态场景才会列出恒星系；请选择含有该块的文件。</translation>
    </message>
    <message>
        <source>Reading the scenario</source>
        <translation>正在读取场景</translation>
    </message>
    <message>
        <source>What stands outside the first scenario&apos;s block is kept, but not read. Check the braces.</source>
        <translation>第一个场景块之外的内容会保留，但不读取。请检查花括号。</translation>
    </message>
    <message>
        <source>The game moves the systems by coordinate_transform. They are shown as they are written.</source>
        <translation>游戏会按 coordinate_transform 移动恒星系。此处按文件中的原值显示。</translation>
    </message>
    <message numerus="yes">
        <source>No position can be read for %Ln system(s), from here on. Such a system is kept, but is no star.</source>
        <translation>
            <numerusform>从此处起，有 %Ln 个恒星系的位置无法读取。这类恒星系会保留，但不作为恒星。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no id for %Ln system(s), from here on.</source>
        <translation>
            <numerusform>从此处起，有 %Ln 个恒星系没有 id。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An earlier id is repeated by %Ln system(s), from here on. Its lanes lead to the first.</source>
        <translation>
            <numerusform>从此处起，有 %Ln 个恒星系与前面的 id 重复。其航道通往第一个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Letters that are not UTF-8 cannot be shown in %Ln name(s), from here on. They are kept.</source>
        <translation>
            <numerusform>从此处起，有 %Ln 个名称含有无法显示的非 UTF-8 字符。这些字符会保留。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No system is at the end of %Ln lane(s), from here on.</source>
        <translation>
            <numerusform>从此处起，有 %Ln 条航道的端点没有恒星系。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A system is joined to itself by %Ln lane(s), from here on.</source>
        <translation>
            <numerusform>从此处起，有 %Ln 条航道将恒星系与其自身相连。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An earlier lane is repeated by %Ln lane(s), from here on.</source>
        <translation>
            <numerusform>从此处起，有 %Ln 条航道与前面的航道重复。</numerusform>
        </translation>
    </message>
    <message>
        <source>The map has no lanes and random_hyperlanes = no, so it cannot be played.</source>
        <translation>地图没有航道，且 random_hyperlanes = no，因此无法游玩。</translation>
    </message>
    <message>
        <source>Writing the scenario</source>
        <translation>正在写入场景</translation>
    </message>
    <message numerus="yes">
        <source>The scenario loses %Ln system(s) where an empire could start. Check that its num_empires still leaves a home for each.</source>
        <translation>
            <numerusform>场景将失去 %Ln 个可作为帝国起点的恒星系。请检查按其 num_empires，每个帝国是否仍有母星系。</numerusform>
        </translation>
    </message>
    <message>
        <source>The scenario that the galaxy keeps does not match its list of stars. Import it again, or write a new scenario (--set fresh=true).</source>
        <translation>星系中保存的场景与其恒星列表不符。请重新导入，或写入新场景 (--set fresh=true)。</translation>
    </message>
    <message numerus="yes">
        <source>%1 It concerns %Ln star(s), such as %2.</source>
        <translation>
            <numerusform>%1 涉及 %Ln 颗恒星，例如 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 It concerns %2.</source>
        <translation>%1 涉及 %2。</translation>
    </message>
    <message>
        <source>A Stellaris scenario needs stars, and the export has none.</source>
        <translation>Stellaris 场景需要恒星，但导出内容中没有恒星。</translation>
    </message>
    <message>
        <source>Lanes from %1 to another scenario were left out.</source>
        <translation>已略去从 %1 通往其他场景的航道。</translation>
    </message>
    <message>
        <source>The game lists a scenario by its name. Give it one (--set name=NAME).</source>
        <translation>游戏按名称列出场景。请为其命名 (--set name=NAME)。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>The name of a new mod, and of a new scenario in the game&apos;s list of galaxy sizes.</source>
        <translation>新模组的名称，也是新场景在游戏的星系大小列表中的名称。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>A new scenario is centred and fitted to this many map units. With 0, a light year is a unit.</source>
        <translation>新场景将居中并缩放到此数量的地图单位。设为 0 时，一光年即一个单位。</translation>
    </message>
    <message>
        <source>Game version</source>
        <translation>游戏版本</translation>
    </message>
    <message>
        <source>The version of Stellaris that a new mod says it supports.</source>
        <translation>新模组声明支持的 Stellaris 版本。</translation>
    </message>
    <message>
        <source>Write a new scenario</source>
        <translation>写入新场景</translation>
    </message>
    <message>
        <source>Writes a new scenario even if the stars were imported from one.</source>
        <translation>即使恒星是从场景导入的，也写入新场景。</translation>
    </message>
    <message>
        <source>Stellaris mod</source>
        <translation>Stellaris 模组</translation>
    </message>
    <message>
        <source>There is no static scenario in %1. A mod keeps its own in map/setup_scenarios.</source>
        <translation>%1 中没有静态场景。模组的场景位于 map/setup_scenarios。</translation>
    </message>
    <message>
        <source>Each scenario is a galaxy of its own. Import one of these: %1.</source>
        <translation>每个场景都是独立的星系。请导入其中之一：%1。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>%1 is larger than the %2 MB that a scenario may have.</source>
        <translation>%1 超过了场景 %2 MB 的上限。</translation>
    </message>
    <message>
        <source>A Stellaris scenario keeps its own unit and axes, so that it can go back into the game. Import it without a unit, scale or frame.</source>
        <translation>Stellaris 场景保留自己的单位和坐标轴，以便导回游戏。导入时请勿指定单位、比例或坐标系。</translation>
    </message>
    <message>
        <source>%1 has no system with a position, so there is nothing to import.</source>
        <translation>%1 中没有带位置的恒星系，因此没有可导入的内容。</translation>
    </message>
    <message>
        <source>%1 (Stellaris scenario)</source>
        <translation>%1（Stellaris 场景）</translation>
    </message>
    <message>
        <source>Stellaris slows down with more than about %1 stars, and this map has %2.</source>
        <translation>恒星超过约 %1 颗时 Stellaris 会变慢，而此地图有 %2 颗。</translation>
    </message>
    <message>
        <source>Stellaris has no one-way lanes, so these lead both ways.</source>
        <translation>Stellaris 没有单向航道，因此这些航道将双向通行。</translation>
    </message>
    <message>
        <source>A Stellaris scenario cannot place wormholes, so these become hyperlanes.</source>
        <translation>Stellaris 场景无法放置虫洞，因此这些虫洞将成为超空间航道。</translation>
    </message>
    <message>
        <source>A name in Stellaris cannot hold a line break or a tab, so a space takes its place.</source>
        <translation>Stellaris 的名称不能含换行或制表符，因此以空格代替。</translation>
    </message>
    <message>
        <source>Some names have characters that the fonts of Stellaris may lack. They are written as they are.</source>
        <translation>某些名称含有 Stellaris 字体可能缺少的字符。它们将按原样写入。</translation>
    </message>
    <message>
        <source>Stellaris moves a star that is more than %1 units out to the border of its map.</source>
        <translation>Stellaris 会将距中心超过 %1 个单位的恒星移到地图边界。</translation>
    </message>
    <message>
        <source>Some stars lie on top of each other on the flat map of Stellaris.</source>
        <translation>在 Stellaris 的平面地图上，某些恒星相互重叠。</translation>
    </message>
    <message>
        <source>No lanes lead from the main part of the map to some stars.</source>
        <translation>某些恒星没有航道与地图主体相连。</translation>
    </message>
    <message>
        <source>parallax</source>
        <translation>视差</translation>
    </message>
    <message>
        <source>%L1 ly</source>
        <translation>%L1 ly</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot; to leave out.</source>
        <translation>%1 中没有可略去的“%2”列。</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot; to make a field of.</source>
        <translation>%1 中没有可用于创建字段的“%2”列。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 (%2, with its export&apos;s axes, unit, scale and origin undone)</source>
        <translation>%1（%2，已还原导出时的坐标轴、单位、比例和原点）</translation>
    </message>
    <message>
        <source>y up</source>
        <translation>y 轴向上</translation>
    </message>
    <message>
        <source>galactic</source>
        <translation>银道</translation>
    </message>
    <message>
        <source>equatorial</source>
        <translation>赤道</translation>
    </message>
    <message>
        <source>%1 (%2, %3, %4)</source>
        <translation>%1（%2，%3，%4）</translation>
    </message>
    <message>
        <source>AT-HYG catalogue</source>
        <translation>AT-HYG 星表</translation>
    </message>
    <message>
        <source>HabHYG catalogue</source>
        <translation>HabHYG 星表</translation>
    </message>
    <message>
        <source>HYG catalogue</source>
        <translation>HYG 星表</translation>
    </message>
    <message>
        <source>Gaia archive table</source>
        <translation>Gaia 档案表格</translation>
    </message>
    <message>
        <source>TRIPS data set</source>
        <translation>TRIPS 数据集</translation>
    </message>
    <message>
        <source>Atlas of the Universe list</source>
        <translation>Atlas of the Universe 列表</translation>
    </message>
    <message>
        <source>EVE Online solar systems</source>
        <translation>EVE Online 恒星系</translation>
    </message>
    <message>
        <source>EVE Online jumps</source>
        <translation>EVE Online 跳跃连接</translation>
    </message>
    <message>
        <source>EVE Online stations</source>
        <translation>EVE Online 空间站</translation>
    </message>
    <message>
        <source>Sheet of lanes</source>
        <translation>航道工作表</translation>
    </message>
    <message>
        <source>Sheet of stations</source>
        <translation>空间站工作表</translation>
    </message>
    <message>
        <source>Plain sheet</source>
        <translation>普通工作表</translation>
    </message>
    <message>
        <source>A quote is never closed, or has more text after it.</source>
        <translation>引号未闭合，或其后还有文本。</translation>
    </message>
    <message>
        <source>This looks like a row of units. Give the unit in the heading, or choose the unit %1 (--unit).</source>
        <translation>这似乎是单位行。请在列标题中注明单位，或选择单位 %1 (--unit)。</translation>
    </message>
    <message>
        <source>The row has no position. It may be a row of units, a subheading or a footnote.</source>
        <translation>该行没有位置。它可能是单位行、小标题或脚注。</translation>
    </message>
    <message>
        <source>This looks like a row of totals, not a star.</source>
        <translation>这似乎是合计行，而不是恒星。</translation>
    </message>
    <message>
        <source>The row has %1 cells, but the table has %2 columns. Put quotes round a value that holds the separator.</source>
        <translation>该行有 %1 个单元格，但表格有 %2 列。请为含分隔符的值加上引号。</translation>
    </message>
    <message>
        <source>The row has only %1 of the table&apos;s %2 columns.</source>
        <translation>表格有 %2 列，但该行只有 %1 列。</translation>
    </message>
    <message>
        <source>column %1: %2</source>
        <translation>列 %1：%2</translation>
    </message>
    <message>
        <source>%1 has no rows.</source>
        <translation>%1 没有任何行。</translation>
    </message>
    <message>
        <source>A table can have at most %1 columns, with a position among them. Delete some.</source>
        <translation>表格最多可有 %1 列，且其中须包含位置。请删除一些列。</translation>
    </message>
    <message>
        <source>There is no column &quot;%1&quot; among: %2. Check how you map columns (--map).</source>
        <translation>以下各列中没有“%1”：%2。请检查列的映射 (--map)。</translation>
    </message>
    <message>
        <source>A position needs the columns x, y and z, or ra, dec and distance or parallax, but the columns are: %1. Rename them, or map columns by heading or number, as in x=2 (--map). A table of lanes needs from and to, and one of stations star and name.</source>
        <translation>位置需要 x、y、z 列，或 ra、dec 加 distance 或 parallax 列，但现有的列是：%1。请重命名这些列，或按标题或序号映射列，例如 x=2 (--map)。航道表格需要 from 和 to，空间站表格需要 star 和 name。</translation>
    </message>
    <message>
        <source>The compressed file %1 unpacks to more than %2 MB and %3 times its size, which is the limit. If you trust it, unpack it first.</source>
        <translation>压缩文件 %1 解压后超过 %2 MB 且超过自身大小的 %3 倍，已超出上限。如果信任该文件，请先自行解压。</translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 bytes. Is this a table?</source>
        <translation>该行超过了 %1 字节的上限。这是表格吗？</translation>
    </message>
    <message>
        <source>The compressed file %1 is damaged or cut short. Get a new copy of it.</source>
        <translation>压缩文件 %1 已损坏或不完整。请重新获取。</translation>
    </message>
    <message>
        <source>This is not %1 text. Save the sheet as CSV in UTF-8, or choose its encoding, such as windows-1252 (--encoding).</source>
        <translation>这不是 %1 文本。请将工作表保存为 UTF-8 编码的 CSV，或选择其编码，例如 windows-1252 (--encoding)。</translation>
    </message>
    <message>
        <source>Unreal&apos;s table has a column &quot;%1&quot; of its own. Rename that field, or leave it out.</source>
        <translation>Unreal 的表格自带“%1”列。请重命名该字段，或将其略去。</translation>
    </message>
    <message>
        <source>Unreal DataTable (CSV)</source>
        <translation>Unreal DataTable（CSV）</translation>
    </message>
    <message>
        <source>Generating stars</source>
        <translation>正在生成恒星</translation>
    </message>
    <message>
        <source>Placing stars</source>
        <translation>正在放置恒星</translation>
    </message>
    <message>
        <source>There is no name style &quot;%1&quot;. The styles are: %2.</source>
        <translation>没有“%1”命名风格。可用风格：%2。</translation>
    </message>
    <message>
        <source>A style needs examples to learn from. Give it ten names or more, one on each line.</source>
        <translation>风格需要示例来学习。请提供至少十个名称，每行一个。</translation>
    </message>
    <message>
        <source>The seed &quot;%1&quot; is not a whole number from 0 to %2.</source>
        <translation>种子“%1”不是 0 至 %2 之间的整数。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a whole number from %3 to %4.</source>
        <translation>%1：“%2”不是 %3 至 %4 之间的整数。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a number from %3 to %4.</source>
        <translation>%1：“%2”不是 %3 至 %4 之间的数。</translation>
    </message>
    <message>
        <source>The shape &quot;%1&quot; has no setting &quot;%2&quot;. Its settings are: %3.</source>
        <translation>形状“%1”没有“%2”设置。可用设置：%3。</translation>
    </message>
    <message>
        <source>ly</source>
        <translation>ly</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>恒星</translation>
    </message>
    <message>
        <source>The number of stars.</source>
        <translation>恒星的数量。</translation>
    </message>
    <message>
        <source>How far the galaxy reaches from its centre.</source>
        <translation>星系从中心向外延伸的距离。</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>厚度</translation>
    </message>
    <message>
        <source>The thickness of the disc. At 0 the galaxy is flat.</source>
        <translation>星系盘的厚度。为 0 时星系是平面的。</translation>
    </message>
    <message>
        <source>Arms</source>
        <translation>旋臂</translation>
    </message>
    <message>
        <source>The number of spiral arms.</source>
        <translation>旋臂的数量。</translation>
    </message>
    <message>
        <source>Windings</source>
        <translation>圈数</translation>
    </message>
    <message>
        <source>How many times each arm goes round.</source>
        <translation>每条旋臂环绕的圈数。</translation>
    </message>
    <message>
        <source>Arm start</source>
        <translation>旋臂起点</translation>
    </message>
    <message>
        <source>The a of r = a·e^(b·t): where the arms begin. The inner ring spans 0.8 to 1.7.</source>
        <translation>r = a·e^(b·t) 中的 a：旋臂的起始位置。内环的范围为 0.8 至 1.7。</translation>
    </message>
    <message>
        <source>Openness</source>
        <translation>张开度</translation>
    </message>
    <message>
        <source>The b of r = a·e^(b·t): how quickly the arms move outward.</source>
        <translation>r = a·e^(b·t) 中的 b：旋臂向外展开的快慢。</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>离散度</translation>
    </message>
    <message>
        <source>How far stars scatter from their arm, ring or cloud.</source>
        <translation>恒星偏离所在旋臂、环或星云的程度。</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>核心</translation>
    </message>
    <message>
        <source>The share of the stars that lie in the central bulge.</source>
        <translation>位于中央核球的恒星比例。</translation>
    </message>
    <message>
        <source>Inner ring</source>
        <translation>内环</translation>
    </message>
    <message>
        <source>The share of the stars that lie in the inner ring, or in the bar.</source>
        <translation>位于内环或棒中的恒星比例。</translation>
    </message>
    <message>
        <source>Loose stars</source>
        <translation>零散恒星</translation>
    </message>
    <message>
        <source>Of the other stars, the share that lie between the arms or clouds.</source>
        <translation>其余恒星中，位于旋臂或星云之间的比例。</translation>
    </message>
    <message>
        <source>Flattening</source>
        <translation>扁率</translation>
    </message>
    <message>
        <source>From a ball at 0 to a lens at 0.9.</source>
        <translation>0 为球形，0.9 为透镜形。</translation>
    </message>
    <message>
        <source>Stations</source>
        <translation>空间站</translation>
    </message>
    <message>
        <source>The share of the stars that have a station.</source>
        <translation>拥有空间站的恒星比例。</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>旋涡</translation>
    </message>
    <message>
        <source>Barred spiral</source>
        <translation>棒旋</translation>
    </message>
    <message>
        <source>Elliptical</source>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>环状</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>星团</translation>
    </message>
    <message>
        <source>Irregular</source>
        <translation>不规则</translation>
    </message>
    <message>
        <source>Classic flat spiral</source>
        <translation>经典平面旋涡</translation>
    </message>
    <message>
        <source>There is no shape or preset &quot;%1&quot;. Choose from: %2.</source>
        <translation>没有形状或预设“%1”。可选：%2。</translation>
    </message>
    <message>
        <source>Ours renamed the %1 &quot;%2&quot; to &quot;%3&quot;, and theirs follows.</source>
        <translation>我方将%1“%2”重命名为“%3”，对方随之更改。</translation>
    </message>
    <message>
        <source>Theirs renamed the %1 &quot;%2&quot; to &quot;%3&quot;, and ours follows.</source>
        <translation>对方将%1“%2”重命名为“%3”，我方随之更改。</translation>
    </message>
    <message>
        <source>changed %1</source>
        <translation>更改了%1</translation>
    </message>
    <message>
        <source>made it the %1 of a star</source>
        <translation>将其设为某颗恒星的 %1</translation>
    </message>
    <message>
        <source>gave it a lane</source>
        <translation>为其添加了航道</translation>
    </message>
    <message>
        <source>used it as a capital, or in a route, rule, filter or label</source>
        <translation>将其用作首都，或用于航线、规则、筛选器或标注</translation>
    </message>
    <message>
        <source>present</source>
        <translation>存在</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>Both sides deleted some of the same stars and added others. All new stars stay, so a region that both regenerated is now twice as dense.</source>
        <translation>双方删除了部分相同的恒星，又各自添加了恒星。新恒星全部保留，因此双方都重新生成过的区域密度会加倍。</translation>
    </message>
    <message>
        <source>ascending node (°)</source>
        <translation>升交点（°）</translation>
    </message>
    <message>
        <source>kept as hand work</source>
        <translation>作为手动编辑保留</translation>
    </message>
    <message>
        <source>inclination (°)</source>
        <translation>倾角（°）</translation>
    </message>
    <message>
        <source>with private fields</source>
        <translation>含私有字段</translation>
    </message>
    <message>
        <source>luminosity (suns)</source>
        <translation>光度（太阳光度）</translation>
    </message>
    <message>
        <source>mass (suns)</source>
        <translation>质量（太阳质量）</translation>
    </message>
    <message>
        <source>mean anomaly (°)</source>
        <translation>平近点角（°）</translation>
    </message>
    <message>
        <source>run on save</source>
        <translation>保存时运行</translation>
    </message>
    <message>
        <source>a file for each sector</source>
        <translation>每个星区一个文件</translation>
    </message>
    <message>
        <source>argument of periapsis (°)</source>
        <translation>近点幅角（°）</translation>
    </message>
    <message>
        <source>period (days)</source>
        <translation>周期（天）</translation>
    </message>
    <message>
        <source>radius (km)</source>
        <translation>半径（km）</translation>
    </message>
    <message>
        <source>refuel at</source>
        <translation>补给点</translation>
    </message>
    <message>
        <source>jumps between refuelling</source>
        <translation>补给间隔跳跃数</translation>
    </message>
    <message>
        <source>orbit size (AU)</source>
        <translation>轨道大小（AU）</translation>
    </message>
    <message>
        <source>imported file</source>
        <translation>导入的文件</translation>
    </message>
    <message>
        <source>system seed</source>
        <translation>恒星系种子</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other change(s)</source>
        <translation>
            <numerusform>%Ln 项其他更改</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 renamed</source>
        <translation>重命名 %1 颗</translation>
    </message>
    <message>
        <source>%1 moved</source>
        <translation>移动 %1 颗</translation>
    </message>
    <message>
        <source>%1 edited</source>
        <translation>编辑 %1 颗</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>添加 %1 颗</translation>
    </message>
    <message>
        <source>%1 deleted</source>
        <translation>删除 %1 颗</translation>
    </message>
    <message>
        <source>%1 pinned or unpinned</source>
        <translation>固定或取消固定 %1 颗</translation>
    </message>
    <message>
        <source>%1 marked or unmarked as hand work</source>
        <translation>%1 颗标记或取消标记为手动编辑</translation>
    </message>
    <message>
        <source>generated</source>
        <translation>已生成</translation>
    </message>
    <message>
        <source>stored</source>
        <translation>已存储</translation>
    </message>
    <message numerus="yes">
        <source>%Ln lane(s) added</source>
        <translation>
            <numerusform>添加了 %Ln 条航道</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lane(s) cut</source>
        <translation>
            <numerusform>切断了 %Ln 条航道</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lane(s) changed</source>
        <translation>
            <numerusform>更改了 %Ln 条航道</numerusform>
        </translation>
    </message>
    <message>
        <source>No differences</source>
        <translation>没有差异</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在比较</translation>
    </message>
    <message>
        <source>The two galaxies are unrelated: they were generated or imported separately, so an id does not mean the same star in both. Only copies of one galaxy can be merged. To combine these, copy or import the stars of one into the other.</source>
        <translation>这两个星系互不相关：它们是分别生成或导入的，同一 ID 并不代表同一颗恒星。只有同一星系的副本才能合并。要组合它们，请将一个星系的恒星复制或导入到另一个中。</translation>
    </message>
    <message>
        <source>The base is unrelated to the two galaxies: it was generated or imported separately. Use the version that both were copied from.</source>
        <translation>基准与这两个星系无关：它是另行生成或导入的。请使用两者共同的来源版本。</translation>
    </message>
    <message numerus="yes">
        <source>Kept the pin of %Ln star(s) that the other side refers to.</source>
        <translation>
            <numerusform>另一方引用的 %Ln 颗恒星仍保持固定。</numerusform>
        </translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>正在合并</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s), such as %1 with %2</source>
        <translation>
            <numerusform>%Ln 颗恒星，如 %1（值为 %2）</numerusform>
        </translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>narrowed the range</source>
        <translation>缩小了范围</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>%1, added on both sides</source>
        <translation>%1，双方均已添加</translation>
    </message>
    <message>
        <source>Which of two new stars keeps the id %1 (both stay)</source>
        <translation>两颗新恒星中哪一颗保留 ID %1（两颗都会保留）</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 now has the id %2.</source>
        <translation>%1 的 ID 现为 %2。</translation>
    </message>
    <message>
        <source>There is no star with the id %1.</source>
        <translation>没有 ID 为 %1 的恒星。</translation>
    </message>
    <message>
        <source>Together the two sides have more than %1 factions. Remove some first.</source>
        <translation>双方的势力合计超过 %1 个。请先移除一些。</translation>
    </message>
    <message>
        <source>generated from seed %4: planets %1, habitable %2, stations %3</source>
        <translation>由种子 %4 生成：行星 %1，宜居 %2，空间站 %3</translation>
    </message>
    <message>
        <source>edited from seed %4: planets %1, habitable %2, stations %3</source>
        <translation>基于种子 %4 编辑：行星 %1，宜居 %2，空间站 %3</translation>
    </message>
    <message numerus="yes">
        <source>This is not the common ancestor: it has %Ln star(s) that one of the two copies never had. Choose an older version, or merge without an ancestor.</source>
        <translation>
            <numerusform>这不是共同祖先：其中有 %Ln 颗恒星从未出现在其中一个副本中。请选择更早的版本，或不使用共同祖先进行合并。</numerusform>
        </translation>
    </message>
    <message>
        <source>kept it, and set or exported its values</source>
        <translation>保留了它，并设置或导出了它的值</translation>
    </message>
    <message>
        <source>gave it to &quot;%1&quot;</source>
        <translation>将其用于“%1”</translation>
    </message>
    <message>
        <source>The drive &quot;%1&quot; is gone. &quot;%2&quot; keeps its settings.</source>
        <translation>引擎“%1”已不存在。“%2”保留其设置。</translation>
    </message>
    <message>
        <source>The drive &quot;%1&quot; is gone, so the rule &quot;%2&quot; is broken. Change or remove it.</source>
        <translation>引擎“%1”已不存在，因此规则“%2”未通过。请更改或移除该规则。</translation>
    </message>
    <message>
        <source>The stored query %1 no longer works. It is now &quot;id &lt; 0&quot;, which matches no star.</source>
        <translation>已存储的查询 %1 已失效，现改为“id &lt; 0”，不匹配任何恒星。</translation>
    </message>
    <message>
        <source>The query %1 no longer works, so the rule &quot;%2&quot; is broken. Change or remove it.</source>
        <translation>查询 %1 已失效，因此规则“%2”未通过。请更改或移除该规则。</translation>
    </message>
    <message>
        <source>stored this query</source>
        <translation>存储了此查询</translation>
    </message>
    <message>
        <source>took away what it needs: %1</source>
        <translation>移除了它所需的内容：%1</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>faction</source>
        <translation>势力</translation>
    </message>
    <message>
        <source>stations</source>
        <translation>空间站</translation>
    </message>
    <message>
        <source>other values</source>
        <translation>其他值</translation>
    </message>
    <message>
        <source>work on a selection</source>
        <translation>对选区的操作</translation>
    </message>
    <message>
        <source>some given up</source>
        <translation>部分已放弃</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>lane between %1 and %2</source>
        <translation>%1 与 %2 之间的航道</translation>
    </message>
    <message>
        <source>wormhole</source>
        <translation>虫洞</translation>
    </message>
    <message>
        <source>lane</source>
        <translation>航道</translation>
    </message>
    <message>
        <source>one way to %1</source>
        <translation>单向通往 %1</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>手绘</translation>
    </message>
    <message>
        <source>of size %1 and checksum %2</source>
        <translation>大小为 %1，校验和为 %2</translation>
    </message>
    <message>
        <source>jump</source>
        <translation>跳跃</translation>
    </message>
    <message>
        <source>gravity</source>
        <translation>引力</translation>
    </message>
    <message>
        <source>lanes</source>
        <translation>航道</translation>
    </message>
    <message>
        <source>jumps</source>
        <translation>跳跃次数</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>route</source>
        <translation>航线</translation>
    </message>
    <message>
        <source>no route</source>
        <translation>无航线</translation>
    </message>
    <message>
        <source>near</source>
        <translation>邻近</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing, or has a value that it cannot have.</source>
        <translation>“%1”缺失，或其值无效。</translation>
    </message>
    <message>
        <source>A body has no key &quot;%1&quot;.</source>
        <translation>天体没有键“%1”。</translation>
    </message>
    <message>
        <source>The text is not JSON at byte %1: %2.</source>
        <translation>文本在第 %1 字节处不是有效的 JSON：%2。</translation>
    </message>
    <message>
        <source>Entry %1 of the bodies: %2</source>
        <translation>天体列表第 %1 项：%2</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>恒星</translation>
    </message>
    <message>
        <source>Habitable planet</source>
        <translation>宜居行星</translation>
    </message>
    <message>
        <source>Planet</source>
        <translation>行星</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>卫星</translation>
    </message>
    <message>
        <source>Belt</source>
        <translation>小行星带</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>空间站</translation>
    </message>
    <message>
        <source>Barycentre</source>
        <translation>质心</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>The star&apos;s permanent number. No other star ever gets it.</source>
        <translation>恒星的永久编号，绝不会分配给其他恒星。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Your own notes. They are exported only when you ask for them.</source>
        <translation>您自己的备注，仅在您要求时才会导出。</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>势力</translation>
    </message>
    <message>
        <source>The faction that holds the star.</source>
        <translation>占有该恒星的势力。</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Any words of your own, with commas between.</source>
        <translation>任意自定义词语，以英文逗号分隔。</translation>
    </message>
    <message>
        <source>The star&apos;s name. Two stars may share one.</source>
        <translation>恒星的名称，允许重名。</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Position in the disc, to the right when seen from above.</source>
        <translation>在星系盘中的位置，俯视时向右为正。</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Position in the disc, upward when seen from above.</source>
        <translation>在星系盘中的位置，俯视时向上为正。</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Height above the disc, toward galactic north.</source>
        <translation>距星系盘的高度，朝星系北极为正。</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>The letter of the spectral type, from O (hot and blue) to M (cool and red).</source>
        <translation>光谱型的字母，从 O（高温、蓝色）到 M（低温、红色）。</translation>
    </message>
    <message>
        <source>Spectral type</source>
        <translation>光谱型</translation>
    </message>
    <message>
        <source>The whole spectral type, such as G2V. It gives the star its colour.</source>
        <translation>完整的光谱型，如 G2V。它决定恒星的颜色。</translation>
    </message>
    <message>
        <source>Magnitude</source>
        <translation>星等</translation>
    </message>
    <message>
        <source>Absolute visual magnitude. Lower is brighter; the Sun has 4.83.</source>
        <translation>绝对目视星等。数值越小越亮；太阳为 4.83。</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Mass in suns.</source>
        <translation>以太阳质量为单位的质量。</translation>
    </message>
    <message>
        <source>suns</source>
        <translation>倍太阳</translation>
    </message>
    <message>
        <source>Planets</source>
        <translation>行星</translation>
    </message>
    <message>
        <source>The number of planets in the star&apos;s system.</source>
        <translation>该恒星系中的行星数量。</translation>
    </message>
    <message>
        <source>Habitable</source>
        <translation>宜居</translation>
    </message>
    <message>
        <source>The number of habitable planets and moons in the star&apos;s system.</source>
        <translation>该恒星系中宜居行星和卫星的数量。</translation>
    </message>
    <message>
        <source>Whether the star&apos;s system has a station.</source>
        <translation>该恒星系是否有空间站。</translation>
    </message>
    <message>
        <source>The number of stations in the star&apos;s system.</source>
        <translation>该恒星系中的空间站数量。</translation>
    </message>
    <message>
        <source>Quadrant</source>
        <translation>象限</translation>
    </message>
    <message>
        <source>The grid&apos;s quadrant as column-row, from 1-1 at the top left.</source>
        <translation>网格中的象限，以“列-行”表示，从左上角的 1-1 起。</translation>
    </message>
    <message>
        <source>Sector</source>
        <translation>星区</translation>
    </message>
    <message>
        <source>The sector within the quadrant as column-row, from 0-0 at the top left.</source>
        <translation>象限内的星区，以“列-行”表示，从左上角的 0-0 起。</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Quadrant, sector and name, such as #2-3 (1-0) TX-82.</source>
        <translation>象限、星区和名称，如 #2-3 (1-0) TX-82。</translation>
    </message>
    <message>
        <source>Source id</source>
        <translation>来源 ID</translation>
    </message>
    <message>
        <source>The star&apos;s id in the catalogue from which it was imported.</source>
        <translation>该恒星在导入来源星表中的 ID。</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>Regenerating leaves a pinned star as it is. Editing a star by itself pins it.</source>
        <translation>重新生成不会改动已固定的恒星。单独编辑一颗恒星会将其固定。</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>已锁定</translation>
    </message>
    <message>
        <source>A locked star cannot be edited, moved, deleted or regenerated.</source>
        <translation>已锁定的恒星无法编辑、移动、删除或重新生成。</translation>
    </message>
    <message>
        <source>There is no bookmark &quot;%1&quot;.</source>
        <translation>没有书签“%1”。</translation>
    </message>
    <message>
        <source>There is no faction &quot;%1&quot;.</source>
        <translation>没有势力“%1”。</translation>
    </message>
    <message>
        <source>A name may have at most %1 letters.</source>
        <translation>名称最多 %1 个字符。</translation>
    </message>
    <message>
        <source>A name is used in queries, so it must begin with a letter and hold only letters, digits and underscores, as in quest_giver.</source>
        <translation>名称会用于查询，因此必须以字母开头，且只能包含字母、数字和下划线，如 quest_giver。</translation>
    </message>
    <message>
        <source>Queries or exports use this word themselves. Choose another name.</source>
        <translation>此词已被查询或导出占用。请换一个名称。</translation>
    </message>
    <message>
        <source>A built-in field has this name. Choose another.</source>
        <translation>已有内置字段使用此名称。请换一个。</translation>
    </message>
    <message>
        <source>Only an integer or a number has a range.</source>
        <translation>只有整数或数值才有范围。</translation>
    </message>
    <message>
        <source>The minimum, %1, is above the maximum, %2.</source>
        <translation>最小值 %1 大于最大值 %2。</translation>
    </message>
    <message>
        <source>Only a field of the type &quot;choice&quot; has choices.</source>
        <translation>只有“选项”类型的字段才有选项。</translation>
    </message>
    <message>
        <source>List at least one choice.</source>
        <translation>请至少列出一个选项。</translation>
    </message>
    <message>
        <source>A field may have at most %1 choices. Use a text instead.</source>
        <translation>一个字段最多有 %1 个选项。请改用文本类型。</translation>
    </message>
    <message>
        <source>A choice must be one line of text, with no space round it.</source>
        <translation>选项必须是单行文本，且首尾不能有空格。</translation>
    </message>
    <message>
        <source>The choice &quot;%1&quot; is listed twice.</source>
        <translation>选项“%1”重复。</translation>
    </message>
    <message>
        <source>The default of a star field is always no star. Select the stars and set it instead.</source>
        <translation>恒星类型字段的默认值始终为空。请改为选中恒星后再设置。</translation>
    </message>
    <message>
        <source>The default does not fit. %1</source>
        <translation>默认值不符合要求。%1</translation>
    </message>
    <message>
        <source>Another field has this name. Choose another.</source>
        <translation>已有其他字段使用此名称。请换一个。</translation>
    </message>
    <message>
        <source>A custom field cannot have this type.</source>
        <translation>自定义字段不能使用此类型。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Integer</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>是或否</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>There is no type &quot;%1&quot;. The types are: %2.</source>
        <translation>没有类型“%1”。可用类型：%2。</translation>
    </message>
    <message>
        <source>A galaxy may have at most %1 custom fields. Remove one, or use tags.</source>
        <translation>一个星系最多有 %1 个自定义字段。请移除一个，或改用标签。</translation>
    </message>
    <message>
        <source>Field &quot;%1&quot;: %2</source>
        <translation>字段“%1”：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither true nor false.</source>
        <translation>“%1”既不是 true 也不是 false。</translation>
    </message>
    <message>
        <source>There is no &quot;%1&quot; to choose: none has been defined yet.</source>
        <translation>没有可选的“%1”：尚未定义任何选项。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour. Write one as #rrggbb, such as #ff8800.</source>
        <translation>“%1”不是颜色。请写成 #rrggbb，如 #ff8800。</translation>
    </message>
    <message>
        <source>The text is longer than the limit of %1 bytes.</source>
        <translation>文本超过了 %1 字节的上限。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the wrong type of value.</source>
        <translation>“%1”的值类型不正确。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation>“%1”不是整数。</translation>
    </message>
    <message>
        <source>There is no field &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>没有字段“%1”。您是指“%2”吗？</translation>
    </message>
    <message>
        <source>There is no field &quot;%1&quot;. The fields are: %2.</source>
        <translation>没有字段“%1”。可用字段：%2。</translation>
    </message>
    <message>
        <source>A galaxy can hold at most %1 stars.</source>
        <translation>一个星系最多容纳 %1 颗恒星。</translation>
    </message>
    <message>
        <source>The galaxy has no %1 unused ids in a row. Add fewer stars at a time.</source>
        <translation>星系中没有 %1 个连续的未用 ID。请减少每次添加的恒星数量。</translation>
    </message>
    <message>
        <source>pc</source>
        <extracomment>The symbol for parsecs.</extracomment>
        <translation>pc</translation>
    </message>
    <message>
        <source>%1 pc</source>
        <translation>%1 pc</translation>
    </message>
    <message>
        <source>%1 ly</source>
        <translation>%1 ly</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>blue-white</source>
        <translation>蓝白色</translation>
    </message>
    <message>
        <source>white</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>yellow-white</source>
        <translation>黄白色</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>warm brown dwarf</source>
        <translation>暖褐矮星</translation>
    </message>
    <message>
        <source>brown dwarf</source>
        <translation>褐矮星</translation>
    </message>
    <message>
        <source>cold brown dwarf</source>
        <translation>冷褐矮星</translation>
    </message>
    <message>
        <source>white dwarf</source>
        <translation>白矮星</translation>
    </message>
    <message>
        <source>Wolf-Rayet star</source>
        <translation>沃尔夫-拉叶星</translation>
    </message>
    <message>
        <source>carbon star</source>
        <translation>碳星</translation>
    </message>
    <message>
        <source>zirconium giant</source>
        <translation>锆巨星</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1 cannot be used. A value must be 0, or a finite number of a size from %2 to %3.</source>
        <translation>无法使用 %1。值必须为 0，或绝对值在 %2 到 %3 之间的有限数。</translation>
    </message>
    <message>
        <source>A mass cannot be negative.</source>
        <translation>质量不能为负。</translation>
    </message>
    <message>
        <source>A star&apos;s mass must be above 0.</source>
        <translation>恒星的质量必须大于 0。</translation>
    </message>
    <message>
        <source>A radius cannot be negative.</source>
        <translation>半径不能为负。</translation>
    </message>
    <message>
        <source>A luminosity cannot be negative.</source>
        <translation>光度不能为负。</translation>
    </message>
    <message>
        <source>An orbit&apos;s semi-major axis must be above 0.</source>
        <translation>轨道半长轴必须大于 0。</translation>
    </message>
    <message>
        <source>An eccentricity must be at least 0 and below 1, or the orbit would not close.</source>
        <translation>偏心率必须不小于 0 且小于 1，否则轨道无法闭合。</translation>
    </message>
    <message>
        <source>A period cannot be negative.</source>
        <translation>周期不能为负。</translation>
    </message>
    <message>
        <source>Each body needs an id of its own, from 0 to %1.</source>
        <translation>每个天体都需要唯一的 ID，范围为 0 到 %1。</translation>
    </message>
    <message>
        <source>A body cannot orbit itself.</source>
        <translation>天体不能绕自身运行。</translation>
    </message>
    <message>
        <source>Its parent, id %1, is not listed before it. Parents come first, and bodies cannot orbit one another in a cycle.</source>
        <translation>其母天体（ID %1）未列在它之前。母天体必须在前，且天体之间不能循环绕行。</translation>
    </message>
    <message>
        <source>It needs a parent. Only the first body has none, and that is a star or a barycentre.</source>
        <translation>它需要母天体。只有第一个天体没有母天体，且必须是恒星或质心。</translation>
    </message>
    <message>
        <source>Orbits can lie at most %1 deep within one another.</source>
        <translation>轨道最多嵌套 %1 层。</translation>
    </message>
    <message>
        <source>Just two stars or barycentres must go round a barycentre.</source>
        <translation>绕质心运行的恒星或质心必须恰好有两个。</translation>
    </message>
    <message>
        <source>Only a planet or a moon can be habitable.</source>
        <translation>只有行星或卫星可以宜居。</translation>
    </message>
    <message>
        <source>A system can have at most %1 bodies.</source>
        <translation>一个恒星系最多有 %1 个天体。</translation>
    </message>
    <message>
        <source>Body %1, &quot;%2&quot;: %3</source>
        <translation>天体 %1“%2”：%3</translation>
    </message>
    <message>
        <source>A system needs a star with id 0.</source>
        <translation>恒星系需要一颗 ID 为 0 的恒星。</translation>
    </message>
    <message>
        <source>A system can have at most %1 planets.</source>
        <translation>一个恒星系最多有 %1 颗行星。</translation>
    </message>
    <message>
        <source>A system can have at most %1 habitable worlds.</source>
        <translation>一个恒星系最多有 %1 颗宜居星球。</translation>
    </message>
    <message>
        <source>A system can have at most %1 stations.</source>
        <translation>一个恒星系最多有 %1 座空间站。</translation>
    </message>
    <message>
        <source>The two stars would throw it out. Orbits last beyond %1 AU.</source>
        <translation>双星会将它甩出。轨道在 %1 AU 之外才稳定。</translation>
    </message>
    <message>
        <source>Its period breaks Kepler&apos;s third law, which gives %1 days.</source>
        <translation>其周期不符合开普勒第三定律，按定律应为 %1 天。</translation>
    </message>
    <message>
        <source>It collides with %1.</source>
        <translation>它会与 %1 相撞。</translation>
    </message>
    <message>
        <source>It does not balance %1 about their barycentre.</source>
        <translation>它与 %1 相对于两者的质心不平衡。</translation>
    </message>
    <message>
        <source>Its orbit passes through %1.</source>
        <translation>其轨道穿过 %1。</translation>
    </message>
    <message>
        <source>It is heavier than %1, which it orbits.</source>
        <translation>它比所环绕的 %1 更重。</translation>
    </message>
    <message>
        <source>%1 would pull it away. Orbits last within %2 AU.</source>
        <translation>%1 会将它拉走。轨道在 %2 AU 之内才稳定。</translation>
    </message>
    <message>
        <source>It strays outside the Hill sphere of %1, which reaches %2 km.</source>
        <translation>它会越出 %1 的希尔球（半径 %2 km）。</translation>
    </message>
    <message>
        <source>Its orbit crosses that of %1.</source>
        <translation>其轨道与 %1 的轨道相交。</translation>
    </message>
    <message>
        <source>At %1 K, its water would boil away.</source>
        <translation>在 %1 K 下，其上的水会蒸发殆尽。</translation>
    </message>
    <message>
        <source>It is habitable, but has no ground to stand on.</source>
        <translation>它被设为宜居，却没有可立足的地面。</translation>
    </message>
    <message>
        <source>It is habitable outside the habitable zone, which runs from %1 to %2 AU.</source>
        <translation>它被设为宜居，却位于宜居带（%1 到 %2 AU）之外。</translation>
    </message>
    <message>
        <source>This system has no body with id %1.</source>
        <translation>此恒星系没有 ID 为 %1 的天体。</translation>
    </message>
    <message>
        <source>Finding the range needed</source>
        <translation>正在计算所需航程</translation>
    </message>
    <message>
        <source>Finding the stars in reach</source>
        <translation>正在查找可达的恒星</translation>
    </message>
    <message>
        <source>Joining islands</source>
        <translation>正在连接孤岛</translation>
    </message>
    <message>
        <source>Finding neighbours</source>
        <translation>正在查找邻近恒星</translation>
    </message>
    <message>
        <source>Weighing lanes</source>
        <translation>正在评估航道</translation>
    </message>
    <message>
        <source>Choosing lanes</source>
        <translation>正在选择航道</translation>
    </message>
    <message>
        <source>A route needs a start and an end. Choose two stars.</source>
        <translation>航线需要起点和终点。请选择两颗恒星。</translation>
    </message>
    <message>
        <source>The number of jumps between refuelling stops cannot be negative.</source>
        <translation>两次补给之间的跳跃次数不能为负。</translation>
    </message>
    <message>
        <source>Finding a route</source>
        <translation>正在查找航线</translation>
    </message>
    <message>
        <source>A drive&apos;s range must be a number of light years above zero, not %1.</source>
        <translation>引擎的航程必须是大于零的光年数，不能是 %1。</translation>
    </message>
    <message>
        <source>The stars were surveyed for another kind of drive. Survey them again.</source>
        <translation>这些恒星是按另一种引擎勘测的。请重新勘测。</translation>
    </message>
    <message>
        <source>A star of this journey is no longer in the galaxy. Choose another.</source>
        <translation>此行程中的一颗恒星已不在星系中。请另选一颗。</translation>
    </message>
    <message>
        <source>Only tags can be added or taken away. Use = to set it.</source>
        <translation>只有标签可以增减。请用 = 来设置。</translation>
    </message>
    <message>
        <source>There is no star with id %1.</source>
        <translation>没有 ID 为 %1 的恒星。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form FIELD=VALUE.</source>
        <translation>“%1”不符合 FIELD=VALUE 格式。</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; cannot be set. %2</source>
        <translation>无法设置字段“%1”。%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; set the same value. Give only one of them.</source>
        <translation>“%1”和“%2”设置的是同一个值。请只指定其中一个。</translation>
    </message>
    <message>
        <source>%1 makes a pair with %2.</source>
        <translation>%1 与 %2 组成双星。</translation>
    </message>
    <message>
        <source>%1 goes round %2.</source>
        <translation>%1 绕 %2 运行。</translation>
    </message>
    <message>
        <source>Edit Body</source>
        <translation>编辑天体</translation>
    </message>
    <message>
        <source>Rename Body</source>
        <translation>重命名天体</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>A barycentre comes with a pair of stars. Add a star to a star.</source>
        <translation>质心随双星一同产生。请为恒星添加一颗恒星。</translation>
    </message>
    <message>
        <source>Add Body</source>
        <translation>添加天体</translation>
    </message>
    <message>
        <source>Added a body. %1</source>
        <translation>已添加天体。%1</translation>
    </message>
    <message>
        <source>Changed %1.</source>
        <translation>已更改 %1。</translation>
    </message>
    <message>
        <source>A system cannot lose its primary star, %1. Delete the star from the galaxy instead.</source>
        <translation>恒星系不能没有主星 %1。请改为从星系中删除该恒星。</translation>
    </message>
    <message>
        <source>Deleted %1.</source>
        <translation>已删除 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %1 with its %Ln satellite(s).</source>
        <translation>
            <numerusform>已删除 %1 及环绕它的 %Ln 个天体。</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete Body</source>
        <translation>删除天体</translation>
    </message>
    <message>
        <source>Duplicate Body</source>
        <translation>复制天体</translation>
    </message>
    <message>
        <source>Copied %1. %2</source>
        <translation>已复制 %1。%2</translation>
    </message>
    <message>
        <source>%1 cannot orbit itself.</source>
        <translation>%1 不能绕自身运行。</translation>
    </message>
    <message>
        <source>%1 cannot orbit %2, which goes round it.</source>
        <translation>%1 不能绕 %2 运行，因为后者正绕它运行。</translation>
    </message>
    <message>
        <source>Move Body</source>
        <translation>移动天体</translation>
    </message>
    <message>
        <source>Gave %1 a new system, from seed %2.</source>
        <translation>已用种子 %2 为 %1 生成新的恒星系。</translation>
    </message>
    <message>
        <source>The system that was replaced had been edited or imported.</source>
        <translation>被替换的恒星系是编辑过或导入的。</translation>
    </message>
    <message>
        <source>Re-roll System</source>
        <translation>重新随机恒星系</translation>
    </message>
    <message>
        <source>This system has no body &quot;%1&quot;. The command &quot;system&quot; lists them.</source>
        <translation>此恒星系没有天体“%1”。可用“system”命令列出天体。</translation>
    </message>
    <message>
        <source>Several bodies are named &quot;%1&quot;. Give one of %2.</source>
        <translation>有多个天体名为“%1”。请指定以下之一：%2。</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>Earths</source>
        <translation>倍地球</translation>
    </message>
    <message>
        <source>Mass in Earths. Jupiter has 318.</source>
        <translation>以地球质量为单位的质量。木星为 318。</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>Of the star&apos;s surface, which gives it its colour. Setting it changes the luminosity.</source>
        <translation>恒星的表面温度，决定其颜色。设置后光度会随之改变。</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>What it is made of.</source>
        <translation>它的构成物质。</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>What the station offers, with commas between.</source>
        <translation>空间站提供的服务，以英文逗号分隔。</translation>
    </message>
    <message>
        <source>A name that begins with the star&apos;s follows when the star is renamed.</source>
        <translation>以恒星名开头的名称会随恒星重命名而更新。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Any word, such as shipyard.</source>
        <translation>任意词语，如“造船厂”。</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>所有者</translation>
    </message>
    <message>
        <source>Who runs the station.</source>
        <translation>空间站的运营者。</translation>
    </message>
    <message>
        <source>Whether people can live on it.</source>
        <translation>人类能否在此居住。</translation>
    </message>
    <message>
        <source>km</source>
        <translation>km</translation>
    </message>
    <message>
        <source>Of a belt or a ring, half its width.</source>
        <translation>对于小行星带或环，为其宽度的一半。</translation>
    </message>
    <message>
        <source>Luminosity</source>
        <translation>光度</translation>
    </message>
    <message>
        <source>The star&apos;s light, which sets its habitable zone and its frost line.</source>
        <translation>恒星的发光量，决定其宜居带和雪线。</translation>
    </message>
    <message>
        <source>Semi-major axis</source>
        <translation>半长轴</translation>
    </message>
    <message>
        <source>AU</source>
        <translation>AU</translation>
    </message>
    <message>
        <source>The size of the orbit: half of its longest diameter.</source>
        <translation>轨道的大小：最长直径的一半。</translation>
    </message>
    <message>
        <source>Eccentricity</source>
        <translation>偏心率</translation>
    </message>
    <message>
        <source>0 for a circle, and always below 1.</source>
        <translation>圆形为 0，且始终小于 1。</translation>
    </message>
    <message>
        <source>Inclination</source>
        <translation>倾角</translation>
    </message>
    <message>
        <source>The tilt of the orbit.</source>
        <translation>轨道的倾斜程度。</translation>
    </message>
    <message>
        <source>Ascending node</source>
        <translation>升交点</translation>
    </message>
    <message>
        <source>The direction in which the orbit rises through the system&apos;s plane.</source>
        <translation>轨道向上穿过恒星系平面处的方向。</translation>
    </message>
    <message>
        <source>Periapsis</source>
        <translation>近点</translation>
    </message>
    <message>
        <source>The angle from the ascending node to the orbit&apos;s nearest point.</source>
        <translation>从升交点到轨道最近点的角度。</translation>
    </message>
    <message>
        <source>Mean anomaly</source>
        <translation>平近点角</translation>
    </message>
    <message>
        <source>How far round its orbit it is on day 0.</source>
        <translation>第 0 天时它在轨道上的位置。</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>days</source>
        <translation>天</translation>
    </message>
    <message>
        <source>It follows Kepler&apos;s third law whenever the orbit&apos;s size or a mass changes.</source>
        <translation>轨道大小或质量改变时，会按开普勒第三定律更新。</translation>
    </message>
    <message>
        <source>The value must be a finite number.</source>
        <translation>值必须是有限数。</translation>
    </message>
    <message>
        <source>A body has no property &quot;%1&quot;. The properties are: %2.</source>
        <translation>天体没有属性“%1”。可用属性：%2。</translation>
    </message>
    <message>
        <source>This body has no &quot;%1&quot;. It has: %2.</source>
        <translation>此天体没有“%1”。它有：%2。</translation>
    </message>
    <message>
        <source>Property &quot;%1&quot;: %2</source>
        <translation>属性“%1”：%2</translation>
    </message>
    <message>
        <source>An orbit&apos;s period must be above 0.</source>
        <translation>轨道周期必须大于 0。</translation>
    </message>
    <message>
        <source>Bridging would take more than %1 gaps or %L2 stars. Use a longer range.</source>
        <translation>桥接将超过 %1 处缺口或 %L2 颗恒星。请使用更长的航程。</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>桥接</translation>
    </message>
    <message>
        <source>New stars are of no use to the lanes drive. Draw a lane across the gap instead.</source>
        <translation>新恒星对航道引擎没有帮助。请改为绘制一条跨越缺口的航道。</translation>
    </message>
    <message>
        <source>New stars would not open this route. Change what it avoids, or where it refuels.</source>
        <translation>新恒星无法打通此航线。请更改其避开对象或补给点。</translation>
    </message>
    <message>
        <source>There is a route already, so no star was added.</source>
        <translation>已有航线，因此未添加恒星。</translation>
    </message>
    <message numerus="yes">
        <source>Add Bridging Star(s)</source>
        <translation>
            <numerusform>添加桥接恒星</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln bridging star(s).</source>
        <translation>
            <numerusform>已添加 %Ln 颗桥接恒星。</numerusform>
        </translation>
    </message>
    <message>
        <source>The strength must be above 0 and at most 1.</source>
        <translation>强度必须大于 0 且不超过 1。</translation>
    </message>
    <message>
        <source>Choose a field and a value to paint.</source>
        <translation>请选择要涂绘的字段和值。</translation>
    </message>
    <message numerus="yes">
        <source>Spared %Ln pinned or locked star(s).</source>
        <translation>
            <numerusform>已跳过 %Ln 颗已固定或已锁定的恒星。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln star(s).</source>
        <translation>
            <numerusform>已添加 %Ln 颗恒星。</numerusform>
        </translation>
    </message>
    <message>
        <source>Scatter Stars</source>
        <translation>散布恒星</translation>
    </message>
    <message>
        <source>Paint %1</source>
        <translation>涂绘%1</translation>
    </message>
    <message>
        <source>Erase Stars</source>
        <translation>擦除恒星</translation>
    </message>
    <message>
        <source>Thin Stars</source>
        <translation>稀疏化恒星</translation>
    </message>
    <message>
        <source>A grid has 1 to %1 quadrants a side, and each of them 1 to %2 sectors a side.</source>
        <translation>网格每边有 1 到 %1 个象限，每个象限每边有 1 到 %2 个星区。</translation>
    </message>
    <message>
        <source>The sector &quot;%1&quot; lies outside the new grid, so its name is gone.</source>
        <translation>星区“%1”位于新网格之外，其名称已移除。</translation>
    </message>
    <message>
        <source>That star has been deleted.</source>
        <translation>该恒星已被删除。</translation>
    </message>
    <message>
        <source>A bookmark needs a name.</source>
        <translation>书签需要名称。</translation>
    </message>
    <message>
        <source>Change Grid</source>
        <translation>更改网格</translation>
    </message>
    <message>
        <source>Set Marker</source>
        <translation>设置标记</translation>
    </message>
    <message>
        <source>Remove Marker</source>
        <translation>移除标记</translation>
    </message>
    <message>
        <source>Change Labels</source>
        <translation>更改标注</translation>
    </message>
    <message>
        <source>Change Bookmarks</source>
        <translation>更改书签</translation>
    </message>
    <message>
        <source>The sector &quot;%1&quot; is not on the grid.</source>
        <translation>星区“%1”不在网格上。</translation>
    </message>
    <message>
        <source>Changed the chart.</source>
        <translation>已更改星图。</translation>
    </message>
    <message>
        <source>The chart was already so.</source>
        <translation>星图已是如此。</translation>
    </message>
    <message>
        <source>An erased region cannot be read: %1 Forget the erased regions (--forget-erased).</source>
        <translation>无法读取某个已擦除区域：%1 请忘记已擦除区域 (--forget-erased)。</translation>
    </message>
    <message>
        <source>Forget Erased Regions</source>
        <translation>忘记已擦除区域</translation>
    </message>
    <message numerus="yes">
        <source>%Ln erased region(s) forgotten.</source>
        <translation>
            <numerusform>已忘记 %Ln 个已擦除区域。</numerusform>
        </translation>
    </message>
    <message>
        <source>The folder for temporary files cannot be used: %1</source>
        <translation>无法使用临时文件夹：%1</translation>
    </message>
    <message>
        <source>The clipboard takes at most %1 MB. Copy fewer stars.</source>
        <translation>剪贴板最多容纳 %1 MB。请少复制一些恒星。</translation>
    </message>
    <message>
        <source>The stars on the clipboard cannot be read. Copy them again. %1</source>
        <translation>无法读取剪贴板中的恒星。请重新复制。%1</translation>
    </message>
    <message numerus="yes">
        <source>This gives %Ln star(s) a name that another star has, such as &quot;%1&quot;.</source>
        <translation>
            <numerusform>这会使 %Ln 颗恒星与其他恒星重名，如“%1”。</numerusform>
        </translation>
    </message>
    <message>
        <source>This depended on what was deleted: %1</source>
        <translation>以下内容依赖于被删除的对象：%1</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln star(s).</source>
        <translation>
            <numerusform>已删除 %Ln 颗恒星。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete Star(s)</source>
        <translation>
            <numerusform>删除恒星</numerusform>
        </translation>
    </message>
    <message>
        <source>A rule needs a name.</source>
        <translation>规则需要名称。</translation>
    </message>
    <message>
        <source>There is already a rule &quot;%1&quot;. Choose another name.</source>
        <translation>已有规则“%1”。请换一个名称。</translation>
    </message>
    <message>
        <source>Replaced the rule &quot;%1&quot;.</source>
        <translation>已替换规则“%1”。</translation>
    </message>
    <message>
        <source>Saved the rule &quot;%1&quot;.</source>
        <translation>已保存规则“%1”。</translation>
    </message>
    <message>
        <source>Save Rule</source>
        <translation>保存规则</translation>
    </message>
    <message>
        <source>Renamed the rule &quot;%1&quot; to &quot;%2&quot;.</source>
        <translation>已将规则“%1”重命名为“%2”。</translation>
    </message>
    <message>
        <source>Rename Rule</source>
        <translation>重命名规则</translation>
    </message>
    <message>
        <source>Removed the rule &quot;%1&quot;.</source>
        <translation>已移除规则“%1”。</translation>
    </message>
    <message>
        <source>Remove Rule</source>
        <translation>移除规则</translation>
    </message>
    <message>
        <source>This breaks the rule &quot;%1&quot;. Change or remove it.</source>
        <translation>这会使规则“%1”无法通过。请更改或移除该规则。</translation>
    </message>
    <message>
        <source>%1 is locked. Unlock it first.</source>
        <translation>%1 已锁定。请先解锁。</translation>
    </message>
    <message numerus="yes">
        <source>Passed over %Ln locked star(s).</source>
        <translation>
            <numerusform>已跳过 %Ln 颗已锁定的恒星。</numerusform>
        </translation>
    </message>
    <message>
        <source>A saved drive needs a name.</source>
        <translation>保存的引擎需要名称。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a kind of drive. Choose another name.</source>
        <translation>“%1”是一种引擎类型。请换一个名称。</translation>
    </message>
    <message>
        <source>Replaced the drive &quot;%1&quot;.</source>
        <translation>已替换引擎“%1”。</translation>
    </message>
    <message>
        <source>Saved the drive &quot;%1&quot;.</source>
        <translation>已保存引擎“%1”。</translation>
    </message>
    <message>
        <source>Save Drive</source>
        <translation>保存引擎</translation>
    </message>
    <message>
        <source>There is already a drive &quot;%1&quot;. Choose another name.</source>
        <translation>已有引擎“%1”。请换一个名称。</translation>
    </message>
    <message>
        <source>Renamed the drive &quot;%1&quot; to &quot;%2&quot;.</source>
        <translation>已将引擎“%1”重命名为“%2”。</translation>
    </message>
    <message>
        <source>Rename Drive</source>
        <translation>重命名引擎</translation>
    </message>
    <message>
        <source>Removed the drive &quot;%1&quot;.</source>
        <translation>已移除引擎“%1”。</translation>
    </message>
    <message>
        <source>Remove Drive</source>
        <translation>移除引擎</translation>
    </message>
    <message>
        <source>%1 stars are now named &quot;%2&quot;.</source>
        <translation>现有 %1 颗恒星名为“%2”。</translation>
    </message>
    <message>
        <source>No class can be read from the spectral type &quot;%1&quot;. A type begins with its class, as in G2V.</source>
        <translation>无法从光谱型“%1”中读出类别。光谱型以类别开头，如 G2V。</translation>
    </message>
    <message numerus="yes">
        <source>Something refers to %Ln star(s), which must stay pinned.</source>
        <translation>
            <numerusform>有 %Ln 颗恒星被引用，必须保持固定。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rename Star(s)</source>
        <translation>
            <numerusform>重命名恒星</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move Star(s)</source>
        <translation>
            <numerusform>移动恒星</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Edit Star(s)</source>
        <translation>
            <numerusform>编辑恒星</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This puts %Ln star(s) outside the grid, with no sector. Chart &gt; Grid Settings can fit the grid to the stars (chart --fit-grid).</source>
        <translation>
            <numerusform>这会使 %Ln 颗恒星位于网格之外，不属于任何星区。可在“星图 &gt; 网格设置”中让网格适应恒星 (chart --fit-grid)。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed %Ln star(s).</source>
        <translation>
            <numerusform>已更改 %Ln 颗恒星。</numerusform>
        </translation>
    </message>
    <message>
        <source>Add Star</source>
        <translation>添加恒星</translation>
    </message>
    <message numerus="yes">
        <source>The &quot;%1&quot; of %Ln star(s) is outside the export, and was left empty.</source>
        <translation>
            <numerusform>%Ln 颗恒星的“%1”不在导出范围内，已留空。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not a folder. This export is several files, so give the name of a folder.</source>
        <translation>%1 不是文件夹。此导出包含多个文件，请指定文件夹名称。</translation>
    </message>
    <message>
        <source>%1 is a folder or a device. Give the name of a file to export to.</source>
        <translation>%1 是文件夹或设备。请指定要导出到的文件名。</translation>
    </message>
    <message>
        <source>An export never takes the place of a galaxy. Choose another name than %1.</source>
        <translation>导出不能覆盖星系。请使用 %1 以外的名称。</translation>
    </message>
    <message>
        <source>Cannot write %1: there is no folder %2.</source>
        <translation>无法写入 %1：文件夹 %2 不存在。</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln star(s) to %1.</source>
        <translation>
            <numerusform>已将 %Ln 颗恒星导出到 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>No star matches &quot;%1&quot;, so the export is empty.</source>
        <translation>没有恒星匹配“%1”，导出内容为空。</translation>
    </message>
    <message>
        <source>Your agreement to the export cannot be recorded in %1.</source>
        <translation>无法在 %1 中记录您对此导出的同意。</translation>
    </message>
    <message>
        <source>The preset &quot;%1&quot; was not exported, because you have not agreed to its writing %2. Export it once and agree (export --preset NAME --agree).</source>
        <translation>预设“%1”未导出，因为您尚未同意它写入 %2。请导出一次并同意 (export --preset NAME --agree)。</translation>
    </message>
    <message>
        <source>The galaxy was saved, but the preset &quot;%1&quot; was not exported. %2</source>
        <translation>星系已保存，但预设“%1”未导出。%2</translation>
    </message>
    <message>
        <source>There is no export preset &quot;%1&quot;. The presets are: %2.</source>
        <translation>没有导出预设“%1”。可用预设：%2。</translation>
    </message>
    <message>
        <source>An export preset needs a name.</source>
        <translation>导出预设需要名称。</translation>
    </message>
    <message>
        <source>Changed the export preset &quot;%1&quot;.</source>
        <translation>已更改导出预设“%1”。</translation>
    </message>
    <message>
        <source>Saved the export preset &quot;%1&quot;.</source>
        <translation>已保存导出预设“%1”。</translation>
    </message>
    <message>
        <source>Save Export Preset</source>
        <translation>保存导出预设</translation>
    </message>
    <message>
        <source>The galaxy has no export preset &quot;%1&quot; of its own.</source>
        <translation>此星系没有自己的导出预设“%1”。</translation>
    </message>
    <message>
        <source>There is already an export preset &quot;%1&quot;.</source>
        <translation>已有导出预设“%1”。</translation>
    </message>
    <message>
        <source>Rename Export Preset</source>
        <translation>重命名导出预设</translation>
    </message>
    <message>
        <source>Renamed the export preset to &quot;%1&quot;.</source>
        <translation>已将导出预设重命名为“%1”。</translation>
    </message>
    <message>
        <source>The preset &quot;%1&quot; is ready-made, and cannot be removed.</source>
        <translation>预设“%1”是内置的，无法移除。</translation>
    </message>
    <message>
        <source>Remove Export Preset</source>
        <translation>移除导出预设</translation>
    </message>
    <message>
        <source>Removed the export preset &quot;%1&quot;.</source>
        <translation>已移除导出预设“%1”。</translation>
    </message>
    <message>
        <source>%1 Union</source>
        <translation>%1联盟</translation>
    </message>
    <message>
        <source>%1 Empire</source>
        <translation>%1帝国</translation>
    </message>
    <message>
        <source>%1 League</source>
        <translation>%1同盟</translation>
    </message>
    <message>
        <source>%1 Compact</source>
        <translation>%1公约</translation>
    </message>
    <message>
        <source>%1 Dominion</source>
        <translation>%1自治领</translation>
    </message>
    <message>
        <source>%1 Republic</source>
        <translation>%1共和国</translation>
    </message>
    <message>
        <source>New Faction</source>
        <translation>新势力</translation>
    </message>
    <message>
        <source>A faction needs a name.</source>
        <translation>势力需要名称。</translation>
    </message>
    <message>
        <source>A faction&apos;s name can have at most %1 characters.</source>
        <translation>势力名称最多 %1 个字符。</translation>
    </message>
    <message>
        <source>A faction&apos;s name must be one line of text.</source>
        <translation>势力名称必须是单行文本。</translation>
    </message>
    <message>
        <source>There is a faction &quot;%1&quot; already. Choose another name.</source>
        <translation>已有势力“%1”。请换一个名称。</translation>
    </message>
    <message>
        <source>%1 is the capital of %2 already. Choose another star.</source>
        <translation>%1 已是 %2 的首都。请另选一颗恒星。</translation>
    </message>
    <message>
        <source>A faction&apos;s weight must be from %L1 to %L2.</source>
        <translation>势力的权重必须在 %L1 到 %L2 之间。</translation>
    </message>
    <message>
        <source>A faction&apos;s reach must be from %L1 to %2 ly, or have no limit.</source>
        <translation>势力的可达范围必须在 %L1 到 %2 ly 之间，或不设限制。</translation>
    </message>
    <message>
        <source>%1 is locked, so its faction stays as it is.</source>
        <translation>%1 已锁定，其势力保持不变。</translation>
    </message>
    <message>
        <source>A galaxy can have at most %1 factions. Remove one first.</source>
        <translation>一个星系最多有 %1 个势力。请先移除一个。</translation>
    </message>
    <message>
        <source>Added the faction %1.</source>
        <translation>已添加势力 %1。</translation>
    </message>
    <message>
        <source>Add Faction</source>
        <translation>添加势力</translation>
    </message>
    <message>
        <source>The faction %1 is like that already.</source>
        <translation>势力 %1 已是如此。</translation>
    </message>
    <message>
        <source>Changed the faction %1.</source>
        <translation>已更改势力 %1。</translation>
    </message>
    <message>
        <source>Rename Faction</source>
        <translation>重命名势力</translation>
    </message>
    <message>
        <source>Change Faction</source>
        <translation>更改势力</translation>
    </message>
    <message numerus="yes">
        <source>Removed the faction %1, which leaves %Ln star(s) unclaimed.</source>
        <translation>
            <numerusform>已移除势力 %1，%Ln 颗恒星变为无主。</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove Faction</source>
        <translation>移除势力</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is built in, so it cannot be changed or removed.</source>
        <translation>字段“%1”是内置的，无法更改或移除。</translation>
    </message>
    <message>
        <source>Converting values</source>
        <translation>正在转换值</translation>
    </message>
    <message>
        <source>The &quot;%1&quot; of %2 (id %3) does not fit. %4 Change such stars first.</source>
        <translation>%2（ID %3）的“%1”不符合要求。%4 请先更改这类恒星。</translation>
    </message>
    <message>
        <source>The saved filter &quot;%1&quot; needs the field as it is. Change or remove the filter first.</source>
        <translation>已保存的筛选器“%1”需要该字段保持原样。请先更改或移除该筛选器。</translation>
    </message>
    <message>
        <source>The route &quot;%1&quot; needs the field as it is. Change or remove the route first.</source>
        <translation>航线“%1”需要该字段保持原样。请先更改或移除该航线。</translation>
    </message>
    <message>
        <source>The export preset &quot;%1&quot; needs the field as it is. Change or remove the preset first.</source>
        <translation>导出预设“%1”需要该字段保持原样。请先更改或移除该预设。</translation>
    </message>
    <message>
        <source>The %1 made for &quot;%2&quot; will no longer be laid over regenerated stars.</source>
        <translation>为“%2”生成的%1将不再应用于重新生成的恒星。</translation>
    </message>
    <message>
        <source>Add Field</source>
        <translation>添加字段</translation>
    </message>
    <message>
        <source>Added the field &quot;%1&quot;.</source>
        <translation>已添加字段“%1”。</translation>
    </message>
    <message>
        <source>Changed the field &quot;%1&quot;.</source>
        <translation>已更改字段“%1”。</translation>
    </message>
    <message>
        <source>Change Field</source>
        <translation>更改字段</translation>
    </message>
    <message>
        <source>Removed the field &quot;%1&quot;.</source>
        <translation>已移除字段“%1”。</translation>
    </message>
    <message>
        <source>Remove Field</source>
        <translation>移除字段</translation>
    </message>
    <message numerus="yes">
        <source>Keeping the network connected takes %Ln lane(s) longer than %1, up to %2.</source>
        <translation>
            <numerusform>为保持网络连通，需要 %Ln 条长于 %1 的航道，最长 %2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keeping the network connected takes %Ln lane(s) across other lanes.</source>
        <translation>
            <numerusform>为保持网络连通，需要 %Ln 条与其他航道交叉的航道。</numerusform>
        </translation>
    </message>
    <message>
        <source>The share of stations must be from 0 to 1.</source>
        <translation>空间站比例必须在 0 到 1 之间。</translation>
    </message>
    <message numerus="yes">
        <source>Passed over %Ln edited or imported system(s) with no planets.</source>
        <translation>
            <numerusform>已跳过 %Ln 个编辑过或导入的无行星恒星系。</numerusform>
        </translation>
    </message>
    <message>
        <source>None of these stars lacks a system.</source>
        <translation>这些恒星都已有恒星系。</translation>
    </message>
    <message numerus="yes">
        <source>Gave %Ln star(s) a system.</source>
        <translation>
            <numerusform>已为 %Ln 颗恒星生成恒星系。</numerusform>
        </translation>
    </message>
    <message>
        <source>Generate Systems</source>
        <translation>生成恒星系</translation>
    </message>
    <message>
        <source>Git could not be run. Is it installed? %1</source>
        <translation>无法运行 Git。是否已安装？%1</translation>
    </message>
    <message>
        <source>%1: Git refused, saying &quot;%2&quot;. The folder must be in a git repository that you may change.</source>
        <translation>%1：Git 拒绝了操作，提示“%2”。该文件夹必须位于您有权更改的 git 仓库中。</translation>
    </message>
    <message>
        <source>Git now compares and merges .galaxy files in %1.
Commit .gitattributes. Git does not share the rest, so each clone must run &quot;starwright-cli git-setup&quot; once, and again if the program moves.</source>
        <translation>Git 现在可以比较和合并 %1 中的 .galaxy 文件。
请提交 .gitattributes。其余设置不会由 Git 共享，因此每个克隆都须运行一次“starwright-cli git-setup”，程序移动后须再次运行。</translation>
    </message>
    <message>
        <source>There are no stars to import.</source>
        <translation>没有可导入的恒星。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln 颗恒星</numerusform>
        </translation>
    </message>
    <message>
        <source>Will import %1 from %2.</source>
        <translation>将从 %2 导入 %1。</translation>
    </message>
    <message>
        <source>Imported %1 from %2.</source>
        <translation>已从 %2 导入 %1。</translation>
    </message>
    <message>
        <source>There are no stars, lanes or stations to import.</source>
        <translation>没有可导入的恒星、航道或空间站。</translation>
    </message>
    <message>
        <source>Will import %1, %2 and %3 from %4.</source>
        <translation>将从 %4 导入 %1、%2和 %3。</translation>
    </message>
    <message>
        <source>Imported %1, %2 and %3 from %4.</source>
        <translation>已从 %4 导入 %1、%2和 %3。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln lane(s)</source>
        <translation>
            <numerusform>%Ln 条航道</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln station(s)</source>
        <translation>
            <numerusform>%Ln 座空间站</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The grid leaves out %Ln star(s) far from the rest.</source>
        <translation>
            <numerusform>网格未包含 %Ln 颗远离其余恒星的恒星。</numerusform>
        </translation>
    </message>
    <message>
        <source>The folder %1 has no file named %2.</source>
        <translation>文件夹 %1 中没有名为 %2 的文件。</translation>
    </message>
    <message>
        <source>There are no stars to import: %1. Import lanes and stations together with a table that gives their stars&apos; positions, or add them to a galaxy (--into).</source>
        <translation>没有可导入的恒星：%1。请将航道和空间站与提供其恒星位置的表格一同导入，或将它们添加到某个星系 (--into)。</translation>
    </message>
    <message numerus="yes">
        <source>Import Star(s)</source>
        <translation>
            <numerusform>导入恒星</numerusform>
        </translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Adding lanes</source>
        <translation>正在添加航道</translation>
    </message>
    <message>
        <source>A lane cannot lead from %1 to itself.</source>
        <translation>航道不能从 %1 通往自身。</translation>
    </message>
    <message>
        <source>%1 and %2 are listed with both an ordinary lane and a wormhole, but a pair has one lane.</source>
        <translation>%1 和 %2 之间同时列有普通航道和虫洞，但一对恒星只能有一条航道。</translation>
    </message>
    <message>
        <source>Several stars are called &quot;%1&quot;. Write id:N instead.</source>
        <translation>有多颗恒星名为“%1”。请改写为 id:N。</translation>
    </message>
    <message>
        <source>There is no star &quot;%1&quot;.</source>
        <translation>没有恒星“%1”。</translation>
    </message>
    <message>
        <source>The faction column names more factions than the %1 that a galaxy can have. Give the column another heading, such as tags.</source>
        <translation>势力列中的势力数量超过了星系的上限 %1。请为该列换一个标题，如 tags。</translation>
    </message>
    <message>
        <source>The &quot;%1&quot; of %2: %3</source>
        <translation>%2 的“%1”：%3</translation>
    </message>
    <message>
        <source>Will import %1 and %2 from %3.</source>
        <translation>将从 %3 导入 %1和 %2。</translation>
    </message>
    <message>
        <source>Imported %1 and %2 from %3.</source>
        <translation>已从 %3 导入 %1和 %2。</translation>
    </message>
    <message>
        <source>The galaxy keeps its own drives, routes or filters of these names, in place of the imported ones: %1.</source>
        <translation>星系保留了自己的同名引擎、航线或筛选器，未采用导入的：%1。</translation>
    </message>
    <message>
        <source>The galaxy already has map files of the same names, so the new ones will be exported as: %1.</source>
        <translation>星系已有同名的地图文件，新文件将导出为：%1。</translation>
    </message>
    <message>
        <source>%1 holds a whole map, and %2 is of another format. Import one after the other.</source>
        <translation>%1 包含完整地图，而 %2 是另一种格式。请依次导入。</translation>
    </message>
    <message numerus="yes">
        <source>The system has %Ln station(s), and no room for more.</source>
        <translation>
            <numerusform>该恒星系已有 %Ln 座空间站，无法容纳更多。</numerusform>
        </translation>
    </message>
    <message>
        <source>Adding stations</source>
        <translation>正在添加空间站</translation>
    </message>
    <message>
        <source>The density must be from 0, for the fewest lanes, to 1.</source>
        <translation>密度必须在 0（航道最少）到 1 之间。</translation>
    </message>
    <message>
        <source>The greatest length must be a number above 0.</source>
        <translation>最大长度必须是大于 0 的数。</translation>
    </message>
    <message>
        <source>The stars are still in %1 parts with no way there and back, since the lanes between those were cut or made one-way by hand. Draw a two-way lane from %2 to the rest.</source>
        <translation>恒星仍分为 %1 个无法相互往返的部分，因为其间的航道被手动切断或改为单向。请从 %2 向其余部分绘制一条双向航道。</translation>
    </message>
    <message>
        <source>The stars are in %1 parts that cannot reach each other. Join the islands to connect them.</source>
        <translation>恒星分为 %1 个互不可达的部分。请连接孤岛使其连通。</translation>
    </message>
    <message>
        <source>A network needs at least two stars.</source>
        <translation>网络至少需要两颗恒星。</translation>
    </message>
    <message>
        <source>Gathering the changes</source>
        <translation>正在汇总更改</translation>
    </message>
    <message numerus="yes">
        <source>Laid %Ln lane(s).</source>
        <translation>
            <numerusform>已铺设 %Ln 条航道。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Laid %Ln lane(s) in place of %1.</source>
        <translation>
            <numerusform>已铺设 %Ln 条航道，取代原有的 %1 条。</numerusform>
        </translation>
    </message>
    <message>
        <source>Generate Lanes</source>
        <translation>生成航道</translation>
    </message>
    <message numerus="yes">
        <source>Removed %Ln generated lane(s).</source>
        <translation>
            <numerusform>已移除 %Ln 条生成的航道。</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear Lanes</source>
        <translation>清除航道</translation>
    </message>
    <message>
        <source>There are no islands that can be joined.</source>
        <translation>没有可连接的孤岛。</translation>
    </message>
    <message numerus="yes">
        <source>Joined the islands with %Ln lane(s).</source>
        <translation>
            <numerusform>已用 %Ln 条航道连接孤岛。</numerusform>
        </translation>
    </message>
    <message>
        <source>Join Islands</source>
        <translation>连接孤岛</translation>
    </message>
    <message>
        <source>A lane joins two different stars.</source>
        <translation>航道必须连接两颗不同的恒星。</translation>
    </message>
    <message>
        <source>A star of the lane has been deleted.</source>
        <translation>该航道的一颗恒星已被删除。</translation>
    </message>
    <message>
        <source>Joined %1 to %2, one way.</source>
        <translation>已将 %1 单向连接到 %2。</translation>
    </message>
    <message>
        <source>Joined %1 and %2.</source>
        <translation>已连接 %1 和 %2。</translation>
    </message>
    <message>
        <source>Draw Wormhole</source>
        <translation>绘制虫洞</translation>
    </message>
    <message>
        <source>Draw Lane</source>
        <translation>绘制航道</translation>
    </message>
    <message>
        <source>There is no lane between these stars.</source>
        <translation>这些恒星之间没有航道。</translation>
    </message>
    <message numerus="yes">
        <source>Cut %Ln lane(s).</source>
        <translation>
            <numerusform>已切断 %Ln 条航道。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cut Lane(s)</source>
        <translation>
            <numerusform>切断航道</numerusform>
        </translation>
    </message>
    <message>
        <source>A style needs a name of 1 to %1 characters, with no braces.</source>
        <translation>风格名称须为 1 到 %1 个字符，且不含花括号。</translation>
    </message>
    <message>
        <source>There is already a style &quot;%1&quot;. Choose another name.</source>
        <translation>已有风格“%1”。请换一个名称。</translation>
    </message>
    <message>
        <source>&quot;%1…&quot; is too long for a name. Put each example on a line of its own.</source>
        <translation>“%1…”作为名称过长。请每行只写一个示例。</translation>
    </message>
    <message>
        <source>A style can learn from at most %1 examples.</source>
        <translation>一种风格最多可学习 %1 个示例。</translation>
    </message>
    <message>
        <source>%1: The file is too large for a list of names. The limit is 8 MB.</source>
        <translation>%1：作为名称列表，此文件过大。上限为 8 MB。</translation>
    </message>
    <message>
        <source>The style &quot;%1&quot; is built in, and cannot be changed.</source>
        <translation>风格“%1”是内置的，无法更改。</translation>
    </message>
    <message numerus="yes">
        <source>Learned the style &quot;%1&quot; from %Ln example(s).</source>
        <translation>
            <numerusform>已从 %Ln 个示例中学得风格“%1”。</numerusform>
        </translation>
    </message>
    <message>
        <source>Change Name Style</source>
        <translation>更改命名风格</translation>
    </message>
    <message>
        <source>Add Name Style</source>
        <translation>添加命名风格</translation>
    </message>
    <message>
        <source>Removed the style &quot;%1&quot;.</source>
        <translation>已移除风格“%1”。</translation>
    </message>
    <message>
        <source>The faction &quot;%1&quot; now has no name style.</source>
        <translation>势力“%1”现在没有命名风格。</translation>
    </message>
    <message>
        <source>Stars keep their names, but regenerated ones will not get this style.</source>
        <translation>恒星保留原名，但重新生成的恒星不再使用此风格。</translation>
    </message>
    <message>
        <source>Remove Name Style</source>
        <translation>移除命名风格</translation>
    </message>
    <message numerus="yes">
        <source>Laid %Ln lane(s) to keep the network connected.</source>
        <translation>
            <numerusform>已铺设 %Ln 条航道以保持网络连通。</numerusform>
        </translation>
    </message>
    <message>
        <source>This splits the network of lanes. Join the islands to connect it again.</source>
        <translation>这会使航道网络断开。请连接孤岛使其重新连通。</translation>
    </message>
    <message>
        <source>Only a number can have a format such as &quot;%1&quot;.</source>
        <translation>只有数值才能使用“%1”这样的格式。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a format here. Write {n:03} for three digits, or {mass:.1} for one decimal.</source>
        <translation>“%1”在此不是有效格式。三位数字请写 {n:03}，一位小数请写 {mass:.1}。</translation>
    </message>
    <message>
        <source>This %1 has no partner. For the brace itself, write %1%1.</source>
        <translation>此 %1 没有配对。要表示花括号本身，请写 %1%1。</translation>
    </message>
    <message>
        <source>The braces are empty. Put a field in them, or n for a counter.</source>
        <translation>花括号内为空。请填入字段，或填 n 作为计数器。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is private, and names are exported.</source>
        <translation>“%1”是私有的，而名称会被导出。</translation>
    </message>
    <message>
        <source>The pattern is empty. Write one such as {sector}-{n:03}.</source>
        <translation>模式为空。请填写，如 {sector}-{n:03}。</translation>
    </message>
    <message>
        <source>The pattern is longer than the limit of %1 bytes.</source>
        <translation>模式超过了 %1 字节的上限。</translation>
    </message>
    <message>
        <source>Column %1 of the pattern: %2</source>
        <translation>模式第 %1 列：%2</translation>
    </message>
    <message>
        <source>Naming stars</source>
        <translation>正在命名恒星</translation>
    </message>
    <message>
        <source>The new name of %1 would be longer than the limit of %2 bytes.</source>
        <translation>%1 的新名称将超过 %2 字节的上限。</translation>
    </message>
    <message>
        <source>The style &quot;%1&quot; ran out of names, so some end in a numeral. More examples would give it more names.</source>
        <translation>风格“%1”的名称已用尽，因此部分名称以数字结尾。增加示例可得到更多名称。</translation>
    </message>
    <message numerus="yes">
        <source>Left %Ln star(s) with no faction, or with one that has no name style.</source>
        <translation>
            <numerusform>已跳过 %Ln 颗没有势力或其势力没有命名风格的恒星。</numerusform>
        </translation>
    </message>
    <message>
        <source>Spelling names</source>
        <translation>正在拼写名称</translation>
    </message>
    <message numerus="yes">
        <source>Left %Ln star(s) whose new name would be empty.</source>
        <translation>
            <numerusform>已跳过 %Ln 颗新名称为空的恒星。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A number is added to %Ln name(s) that would be shared.</source>
        <translation>
            <numerusform>%Ln 个会重复的名称已加上编号。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no text to find. Give the part of the names that is to be replaced.</source>
        <translation>没有要查找的文本。请指定名称中要替换的部分。</translation>
    </message>
    <message>
        <source>Column %1 of the regular expression: %2.</source>
        <translation>正则表达式第 %1 列：%2。</translation>
    </message>
    <message>
        <source>The record of &quot;%1&quot; has a bad value for &quot;%2&quot;. Do that work again to replace it.</source>
        <translation>“%1”的记录中“%2”的值无效。请重做该操作以替换它。</translation>
    </message>
    <message>
        <source>The %1 for &quot;%2&quot; could not be laid again: %3</source>
        <translation>无法重新应用“%2”的%1：%3</translation>
    </message>
    <message numerus="yes">
        <source>Paste Star(s)</source>
        <translation>
            <numerusform>粘贴恒星</numerusform>
        </translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is of type %2 in the copied stars, and of type %3 in this galaxy. Rename one of the two, or change its type.</source>
        <translation>字段“%1”在复制的恒星中为%2类型，在此星系中为%3类型。请重命名其中一个，或更改其类型。</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; was private, and in this galaxy is not.</source>
        <translation>字段“%1”原为私有，但在此星系中不是。</translation>
    </message>
    <message>
        <source>The stars&apos; factions would be more than the %1 that a galaxy can have.</source>
        <translation>这些恒星的势力将超过星系的上限 %1。</translation>
    </message>
    <message>
        <source>The &quot;%1&quot; of %2 does not fit this galaxy&apos;s field: %3</source>
        <translation>%2 的“%1”不符合此星系字段的要求：%3</translation>
    </message>
    <message>
        <source>Copying stars</source>
        <translation>正在复制恒星</translation>
    </message>
    <message numerus="yes">
        <source>Cleared %Ln reference(s) to stars that were not copied.</source>
        <translation>
            <numerusform>已清除 %Ln 处对未复制恒星的引用。</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1, column &quot;%2&quot;: %3</source>
        <translation>第 %1 行，“%2”列：%3</translation>
    </message>
    <message>
        <source>These cells were exported from another galaxy, or with other axes, unit, scale or origin. Import the sheet instead.</source>
        <translation>这些单元格导出自另一个星系，或使用了不同的坐标轴、单位、比例或原点。请改为导入工作表。</translation>
    </message>
    <message>
        <source>The header has the column &quot;%1&quot; twice.</source>
        <translation>表头中“%1”列出现了两次。</translation>
    </message>
    <message>
        <source>An earlier row has the id %1 too.</source>
        <translation>前面已有一行的 ID 为 %1。</translation>
    </message>
    <message>
        <source>No star has the id &quot;%1&quot;.</source>
        <translation>没有 ID 为“%1”的恒星。</translation>
    </message>
    <message>
        <source>The block is %1 by %2 cells, and the table has only %3 by %4 from the current cell.</source>
        <translation>该区块有 %1 × %2 个单元格，而表格从当前单元格起只有 %3 × %4 个。</translation>
    </message>
    <message>
        <source>This field cannot be set.</source>
        <translation>无法设置此字段。</translation>
    </message>
    <message>
        <source>Reading cells</source>
        <translation>正在读取单元格</translation>
    </message>
    <message>
        <source>Passed over the column &quot;%1&quot;, which cannot be set.</source>
        <translation>已跳过无法设置的“%1”列。</translation>
    </message>
    <message>
        <source>Passed over the column &quot;%1&quot;, which follows from &quot;%2&quot;.</source>
        <translation>已跳过“%1”列，它由“%2”得出。</translation>
    </message>
    <message>
        <source>Nothing changed, because the stars have these values already.</source>
        <translation>未作更改，因为恒星已是这些值。</translation>
    </message>
    <message>
        <source>Nothing changed, because no row belongs to a star.</source>
        <translation>未作更改，因为没有任何行对应恒星。</translation>
    </message>
    <message>
        <source>Nothing changed, because all that differs was passed over.</source>
        <translation>未作更改，因为所有差异均已跳过。</translation>
    </message>
    <message>
        <source>Pasted by the ids in the rows, not at the current cell. %1</source>
        <translation>已按各行的 ID 粘贴，而非粘贴到当前单元格。%1</translation>
    </message>
    <message>
        <source>Paste Cells</source>
        <translation>粘贴单元格</translation>
    </message>
    <message>
        <source>The clipboard holds no text.</source>
        <translation>剪贴板中没有文本。</translation>
    </message>
    <message>
        <source>%1 Nothing was pasted.</source>
        <translation>%1 未粘贴任何内容。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be read in two ways. Write it without grouping, and with a decimal point.</source>
        <translation>“%1”有两种读法。请去掉千位分隔符，并用点作小数点。</translation>
    </message>
    <message numerus="yes">
        <source>Named %Ln star(s).</source>
        <translation>
            <numerusform>已命名 %Ln 颗恒星。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Name Star(s)</source>
        <translation>
            <numerusform>命名恒星</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nudged %Ln star(s) aside.</source>
        <translation>
            <numerusform>已挪开 %Ln 颗恒星。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nudge Stars Apart</source>
        <translation>挪开恒星</translation>
    </message>
    <message>
        <source>New lanes would not open this route. Change what it avoids, or where it refuels.</source>
        <translation>新航道无法打通此航线。请更改其避开对象或补给点。</translation>
    </message>
    <message>
        <source>This problem has no obvious fix.</source>
        <translation>此问题没有明显的修复方法。</translation>
    </message>
    <message>
        <source>Nothing was fixed.</source>
        <translation>未修复任何问题。</translation>
    </message>
    <message>
        <source>Fix Problems</source>
        <translation>修复问题</translation>
    </message>
    <message>
        <source>The &quot;you are here&quot; marker is on %1.</source>
        <translation>“您在此处”标记位于 %1。</translation>
    </message>
    <message>
        <source>The label of %1 is forced on.</source>
        <translation>%1 的标注被设为强制显示。</translation>
    </message>
    <message>
        <source>%1 is the capital of %2.</source>
        <translation>%1 是 %2 的首都。</translation>
    </message>
    <message>
        <source>The route &quot;%2&quot; cannot be without %1, and goes too.</source>
        <translation>航线“%2”不能没有 %1，将一并删除。</translation>
    </message>
    <message>
        <source>%1 is a waypoint of the route &quot;%2&quot;.</source>
        <translation>%1 是航线“%2”的途经点。</translation>
    </message>
    <message>
        <source>The rule &quot;%2&quot; names %1, and would be broken.</source>
        <translation>规则“%2”引用了 %1，将无法通过。</translation>
    </message>
    <message numerus="yes">
        <source>There are %Ln drawn or imported lane(s) here.</source>
        <translation>
            <numerusform>此处有 %Ln 条手绘或导入的航道。</numerusform>
        </translation>
    </message>
    <message>
        <source>The saved filter &quot;%2&quot; names %1.</source>
        <translation>已保存的筛选器“%2”引用了 %1。</translation>
    </message>
    <message>
        <source>A query of the route &quot;%2&quot; names %1.</source>
        <translation>航线“%2”的某个查询引用了 %1。</translation>
    </message>
    <message>
        <source>%1 Its %2 will become &quot;id &lt; 0&quot;, which matches no star.</source>
        <translation>%1 其中的 %2 将变为“id &lt; 0”，不匹配任何恒星。</translation>
    </message>
    <message>
        <source>%1 is the &quot;%2&quot; of %3.</source>
        <translation>%1 是 %3 的“%2”。</translation>
    </message>
    <message>
        <source>%1 is the &quot;%2&quot; of %3, which is locked.</source>
        <translation>%1 是已锁定的 %3 的“%2”。</translation>
    </message>
    <message numerus="yes">
        <source>The &quot;%1&quot; of %Ln more star(s) is affected.</source>
        <translation>
            <numerusform>另有 %Ln 颗恒星的“%1”受到影响。</numerusform>
        </translation>
    </message>
    <message>
        <source>Thinning, and the layers names, systems and stations, work on any stars.</source>
        <translation>稀疏化以及名称、恒星系和空间站图层适用于任意恒星。</translation>
    </message>
    <message>
        <source>New stars need a region of space, and these stars were picked one by one. Select with a box, a lasso or a sphere. %1</source>
        <translation>新恒星需要一片空间区域，而这些恒星是逐个选取的。请用方框、套索或球体选择。%1</translation>
    </message>
    <message>
        <source>New stars need a region of space. %1 %2</source>
        <translation>新恒星需要一片空间区域。%1 %2</translation>
    </message>
    <message>
        <source>Choose at least one layer.</source>
        <translation>请至少选择一个图层。</translation>
    </message>
    <message>
        <source>The density must be a factor from 0 to %1.</source>
        <translation>密度必须是 0 到 %1 之间的倍数。</translation>
    </message>
    <message>
        <source>A density adds or removes stars, so it needs the stars layer.</source>
        <translation>调整密度会增减恒星，因此需要恒星图层。</translation>
    </message>
    <message numerus="yes">
        <source>This discards %Ln edited or imported system(s). Pin a star to keep its system.</source>
        <translation>
            <numerusform>这会丢弃 %Ln 个编辑过或导入的恒星系。固定恒星可保留其恒星系。</numerusform>
        </translation>
    </message>
    <message>
        <source>Regenerate</source>
        <translation>重新生成</translation>
    </message>
    <message>
        <source>No star was added, since all of these lie in erased regions.</source>
        <translation>未添加恒星，因为它们都位于已擦除区域。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) removed.</source>
        <translation>
            <numerusform>已移除 %Ln 颗恒星。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) added.</source>
        <translation>
            <numerusform>已添加 %Ln 颗恒星。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) renamed.</source>
        <translation>
            <numerusform>已重命名 %Ln 颗恒星。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln system(s) replaced.</source>
        <translation>
            <numerusform>已替换 %Ln 个恒星系。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stations changed at %Ln star(s).</source>
        <translation>
            <numerusform>%Ln 颗恒星的空间站已更改。</numerusform>
        </translation>
    </message>
    <message>
        <source>No star changed.</source>
        <translation>没有恒星发生变化。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pinned or locked star(s) kept.</source>
        <translation>
            <numerusform>已保留 %Ln 颗已固定或已锁定的恒星。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln edited star(s) kept.</source>
        <translation>
            <numerusform>已保留 %Ln 颗编辑过的恒星。</numerusform>
        </translation>
    </message>
    <message>
        <source>Seed %1.</source>
        <translation>种子 %1。</translation>
    </message>
    <message>
        <source>There is no layer &quot;%1&quot;. The layers are stars, names, systems and stations.</source>
        <translation>没有图层“%1”。可用图层为 stars、names、systems 和 stations。</translation>
    </message>
    <message numerus="yes">
        <source>Renamed %Ln star(s).</source>
        <translation>
            <numerusform>已重命名 %Ln 颗恒星。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Spared %Ln name(s) given by hand.</source>
        <translation>
            <numerusform>已保留 %Ln 个手动指定的名称。</numerusform>
        </translation>
    </message>
    <message>
        <source>A saved route needs a name.</source>
        <translation>保存的航线需要名称。</translation>
    </message>
    <message>
        <source>Replaced the route &quot;%1&quot;.</source>
        <translation>已替换航线“%1”。</translation>
    </message>
    <message>
        <source>Saved the route &quot;%1&quot;.</source>
        <translation>已保存航线“%1”。</translation>
    </message>
    <message>
        <source>Save Route</source>
        <translation>保存航线</translation>
    </message>
    <message>
        <source>There is already a route &quot;%1&quot;. Choose another name.</source>
        <translation>已有航线“%1”。请换一个名称。</translation>
    </message>
    <message>
        <source>Rename Route</source>
        <translation>重命名航线</translation>
    </message>
    <message>
        <source>Renamed the route &quot;%1&quot; to &quot;%2&quot;.</source>
        <translation>已将航线“%1”重命名为“%2”。</translation>
    </message>
    <message>
        <source>%1 Change or delete that first.</source>
        <translation>%1 请先更改或删除它。</translation>
    </message>
    <message>
        <source>Remove Route</source>
        <translation>移除航线</translation>
    </message>
    <message>
        <source>Removed the route &quot;%1&quot;.</source>
        <translation>已移除航线“%1”。</translation>
    </message>
    <message>
        <source>The route &quot;%2&quot; passes %1, and would have to find another way.</source>
        <translation>航线“%2”经过 %1，将不得不改道。</translation>
    </message>
    <message>
        <source>A saved filter needs a name.</source>
        <translation>保存的筛选器需要名称。</translation>
    </message>
    <message>
        <source>The query is blank, so there is nothing to save.</source>
        <translation>查询为空，没有可保存的内容。</translation>
    </message>
    <message>
        <source>Saved the filter &quot;%1&quot;.</source>
        <translation>已保存筛选器“%1”。</translation>
    </message>
    <message>
        <source>Replaced the saved filter &quot;%1&quot;.</source>
        <translation>已替换筛选器“%1”。</translation>
    </message>
    <message>
        <source>Save Filter</source>
        <translation>保存筛选器</translation>
    </message>
    <message>
        <source>There is already a saved filter &quot;%1&quot;. Choose another name.</source>
        <translation>已有筛选器“%1”。请换一个名称。</translation>
    </message>
    <message>
        <source>Rename Filter</source>
        <translation>重命名筛选器</translation>
    </message>
    <message>
        <source>Renamed the saved filter &quot;%1&quot; to &quot;%2&quot;.</source>
        <translation>已将筛选器“%1”重命名为“%2”。</translation>
    </message>
    <message>
        <source>Delete Filter</source>
        <translation>删除筛选器</translation>
    </message>
    <message>
        <source>Deleted the saved filter &quot;%1&quot;.</source>
        <translation>已删除筛选器“%1”。</translation>
    </message>
    <message>
        <source>A row without an id is a new star, which needs the columns x and y.</source>
        <translation>没有 ID 的行是新恒星，需要 x 列和 y 列。</translation>
    </message>
    <message>
        <source>The row has more cells than the header. Put quotes round a value that holds the separator.</source>
        <translation>该行的单元格比表头多。含有分隔符的值请加上引号。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no id. To add the row as a new star, clear its id.</source>
        <translation>“%1”不是 ID。要将该行添加为新恒星，请清空其 ID。</translation>
    </message>
    <message>
        <source>No star has the id %1; it may have been deleted since the export. To add the row as a new star, clear its id.</source>
        <translation>没有 ID 为 %1 的恒星；它可能在导出后已被删除。要将该行添加为新恒星，请清空其 ID。</translation>
    </message>
    <message>
        <source>An earlier row has the id %1 too. To add a copied row as a new star, clear its id.</source>
        <translation>前面已有一行的 ID 为 %1。要将复制的行添加为新恒星，请清空其 ID。</translation>
    </message>
    <message>
        <source>The first reads &quot;%1&quot;, and stays &quot;%2&quot;.</source>
        <translation>第一个的内容为“%1”，仍保持为“%2”。</translation>
    </message>
    <message>
        <source>%1 has the column &quot;%2&quot; twice. Delete or rename one.</source>
        <translation>%1 中“%2”列出现了两次。请删除或重命名其中一列。</translation>
    </message>
    <message>
        <source>%1 has a row for %2, and so has an earlier sheet. Import only one of them.</source>
        <translation>%1 中有 %2 的行，之前的工作表中也有。请只导入其中一个。</translation>
    </message>
    <message numerus="yes">
        <source>Matched %Ln star(s) by id.</source>
        <translation>
            <numerusform>已按 ID 匹配 %Ln 颗恒星。</numerusform>
        </translation>
    </message>
    <message>
        <source>Will change %1 (%2).</source>
        <translation>将更改 %1（%2）。</translation>
    </message>
    <message>
        <source>Changed %1 (%2).</source>
        <translation>已更改 %1（%2）。</translation>
    </message>
    <message>
        <source>Will add %1.</source>
        <translation>将添加 %1。</translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation>已添加 %1。</translation>
    </message>
    <message>
        <source>Nothing will change.</source>
        <translation>不会有任何更改。</translation>
    </message>
    <message>
        <source>Nothing changed.</source>
        <translation>未作任何更改。</translation>
    </message>
    <message>
        <source>%1 came from this galaxy, and its header says how its positions are to be read. Import it without choosing a unit, scale or frame.</source>
        <translation>%1 来自此星系，其表头已说明位置的读取方式。导入时请勿选择单位、比例或坐标系。</translation>
    </message>
    <message>
        <source>Import Sheet</source>
        <translation>导入工作表</translation>
    </message>
    <message>
        <source>This galaxy&apos;s own sheet</source>
        <translation>此星系的自有工作表</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) have the name or source id &quot;%1&quot;. Use one that only one star has, or id:N.</source>
        <translation>
            <numerusform>有 %Ln 颗恒星的名称或来源 ID 为“%1”。请使用唯一的名称或来源 ID，或使用 id:N。</numerusform>
        </translation>
    </message>
    <message>
        <source>No star has the name or source id &quot;%1&quot;.</source>
        <translation>没有名称或来源 ID 为“%1”的恒星。</translation>
    </message>
    <message>
        <source>The number of stations cannot be negative.</source>
        <translation>空间站数量不能为负。</translation>
    </message>
    <message>
        <source>The share of stars with a station must be from 0% to 100%.</source>
        <translation>拥有空间站的恒星比例必须在 0% 到 100% 之间。</translation>
    </message>
    <message>
        <source>The spacing must be from 0 to %1 ly.</source>
        <translation>间距必须在 0 到 %1 ly 之间。</translation>
    </message>
    <message>
        <source>Placing stations</source>
        <translation>正在放置空间站</translation>
    </message>
    <message numerus="yes">
        <source>Placed %Ln station(s).</source>
        <translation>
            <numerusform>已放置 %Ln 座空间站。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed the old ones from %Ln star(s).</source>
        <translation>
            <numerusform>已移除 %Ln 颗恒星的旧空间站。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) had one already.</source>
        <translation>
            <numerusform>%Ln 颗恒星已有空间站。</numerusform>
        </translation>
    </message>
    <message>
        <source>A spacing of %1 leaves room for only %2 of the %3 asked for.</source>
        <translation>间距为 %1 时，要求的 %3 座中只能容纳 %2 座。</translation>
    </message>
    <message>
        <source>There are stars for only %1 of the %2 asked for.</source>
        <translation>要求的 %2 座中，恒星只够放置 %1 座。</translation>
    </message>
    <message>
        <source>More stars have a station already than the %1 asked for. Replace them to get fewer.</source>
        <translation>已有空间站的恒星多于要求的 %1 颗。要减少数量，请替换它们。</translation>
    </message>
    <message>
        <source>These stations have been placed already. Change the seed to place more.</source>
        <translation>这些空间站已放置过。要放置更多，请更改种子。</translation>
    </message>
    <message>
        <source>Place Stations</source>
        <translation>放置空间站</translation>
    </message>
    <message>
        <source>The saved filter &quot;%1&quot; uses &quot;%2&quot;.</source>
        <translation>已保存的筛选器“%1”使用了“%2”。</translation>
    </message>
    <message>
        <source>The route &quot;%1&quot; uses &quot;%2&quot;.</source>
        <translation>航线“%1”使用了“%2”。</translation>
    </message>
    <message>
        <source>The rule &quot;%1&quot; cannot hold without &quot;%2&quot;.</source>
        <translation>没有“%2”，规则“%1”无法通过。</translation>
    </message>
    <message>
        <source>The %1 that regenerating lays over the stars where %2 need &quot;%3&quot;.</source>
        <translation>重新生成时应用于满足 %2 的恒星的%1需要“%3”。</translation>
    </message>
    <message>
        <source>The export preset &quot;%1&quot; uses &quot;%2&quot;.</source>
        <translation>导出预设“%1”使用了“%2”。</translation>
    </message>
    <message numerus="yes">
        <source>This removes %Ln station(s) from systems that were edited by hand: %1.</source>
        <translation>
            <numerusform>这会从手动编辑过的恒星系中移除 %Ln 座空间站：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>A stroke must have from 1 to %1 points.</source>
        <translation>一个笔画必须有 1 到 %1 个点。</translation>
    </message>
    <message>
        <source>The symmetry must be from 1 to %1.</source>
        <translation>对称数必须在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>The brush&apos;s radius must be above 0.</source>
        <translation>笔刷半径必须大于 0。</translation>
    </message>
    <message>
        <source>A stroke must stay within %1 ly of the origin.</source>
        <translation>笔画必须位于距原点 %1 ly 以内。</translation>
    </message>
    <message>
        <source>This star has been deleted.</source>
        <translation>此恒星已被删除。</translation>
    </message>
    <message>
        <source>Nothing changed, because it is so already.</source>
        <translation>未作更改，因为已是如此。</translation>
    </message>
    <message>
        <source>A body needs a name.</source>
        <translation>天体需要名称。</translation>
    </message>
    <message>
        <source>Another body of this system is named &quot;%1&quot; too.</source>
        <translation>此恒星系中另有天体也名为“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>The system has %Ln more new warning(s).</source>
        <translation>
            <numerusform>该恒星系还有 %Ln 条新警告。</numerusform>
        </translation>
    </message>
    <message>
        <source>The roughness must be from 0 to 1.</source>
        <translation>粗糙度必须在 0 到 1 之间。</translation>
    </message>
    <message>
        <source>Territories grow from capitals, and no faction has one. Give a faction a capital first.</source>
        <translation>领土从首都向外扩张，但没有势力拥有首都。请先为势力指定首都。</translation>
    </message>
    <message>
        <source>Growing territories</source>
        <translation>正在扩张领土</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) changed hands.</source>
        <translation>
            <numerusform>%Ln 颗恒星已易主。</numerusform>
        </translation>
    </message>
    <message>
        <source>Grow Territories</source>
        <translation>扩张领土</translation>
    </message>
    <message numerus="yes">
        <source>There were too few untouched stars, so thinning takes %Ln edited star(s) too.</source>
        <translation>
            <numerusform>未改动过的恒星太少，因此稀疏化还会移除 %Ln 颗编辑过的恒星。</numerusform>
        </translation>
    </message>
    <message>
        <source>A scale must be more than 0. Below 1 it draws the stars together.</source>
        <translation>缩放比例必须大于 0。小于 1 时恒星会聚拢。</translation>
    </message>
    <message>
        <source>This would put %1 out of range, so nothing was moved. Field &quot;%2&quot;: %3</source>
        <translation>这会使 %1 超出范围，因此未作移动。字段“%2”：%3</translation>
    </message>
    <message numerus="yes">
        <source>Transform Star(s)</source>
        <translation>
            <numerusform>变换恒星</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rotate Star(s)</source>
        <translation>
            <numerusform>旋转恒星</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scale Star(s)</source>
        <translation>
            <numerusform>缩放恒星</numerusform>
        </translation>
    </message>
    <message>
        <source>Moving stars</source>
        <translation>正在移动恒星</translation>
    </message>
    <message numerus="yes">
        <source>Moved %Ln star(s).</source>
        <translation>
            <numerusform>已移动 %Ln 颗恒星。</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not X,Y,Z. Give light years, as in 120,-40.5,0.</source>
        <translation>“%1”不符合 X,Y,Z 格式。请以光年给出，如 120,-40.5,0。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an angle. Give degrees, as in -22.5.</source>
        <translation>“%1”不是角度。请以度给出，如 -22.5。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a scale. Give one factor, as in 1.5, or one for each axis, as in 2,2,1.</source>
        <translation>“%1”不是缩放比例。请给出一个倍数，如 1.5；或每个轴各一个，如 2,2,1。</translation>
    </message>
    <message>
        <source>A saved filter</source>
        <translation>已保存的筛选器</translation>
    </message>
    <message>
        <source>The stars of a saved route</source>
        <translation>已保存航线上的恒星</translation>
    </message>
    <message>
        <source>The opposite of what follows</source>
        <translation>对后面的条件取反</translation>
    </message>
    <message>
        <source>A distance, then a star or x, y, z</source>
        <translation>距离，后接恒星或 x, y, z</translation>
    </message>
    <message>
        <source>A distance, then x, y of a path&apos;s points</source>
        <translation>距离，后接路径各点的 x, y</translation>
    </message>
    <message>
        <source>x, y of a polygon&apos;s corners</source>
        <translation>多边形各顶点的 x, y</translation>
    </message>
    <message>
        <source>Both must hold</source>
        <translation>两者都须满足</translation>
    </message>
    <message>
        <source>Either will do</source>
        <translation>满足其一即可</translation>
    </message>
    <message>
        <source>has the tag</source>
        <translation>有此标签</translation>
    </message>
    <message>
        <source>is</source>
        <translation>等于</translation>
    </message>
    <message>
        <source>lacks the tag</source>
        <translation>无此标签</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>不等于</translation>
    </message>
    <message>
        <source>is under</source>
        <translation>小于</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>不大于</translation>
    </message>
    <message>
        <source>is over</source>
        <translation>大于</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>不小于</translation>
    </message>
    <message>
        <source>fits a pattern with * and ?</source>
        <translation>匹配含 * 和 ? 的模式</translation>
    </message>
    <message>
        <source>does not fit a pattern</source>
        <translation>不匹配模式</translation>
    </message>
    <message>
        <source>is any of a list</source>
        <translation>在列表中</translation>
    </message>
    <message>
        <source>is none of a list</source>
        <translation>不在列表中</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes its values in brackets.</source>
        <translation>“%1”的值须写在括号中。</translation>
    </message>
    <message>
        <source>To use this saved filter, write filter(%1).</source>
        <translation>要使用此筛选器，请写 filter(%1)。</translation>
    </message>
    <message>
        <source>Each condition begins with a field, as in mass &gt; 2 or class in (G, K).</source>
        <translation>每个条件都以字段开头，如 mass &gt; 2 或 class in (G, K)。</translation>
    </message>
    <message>
        <source>Give the name of one saved filter, as in filter(&quot;Frontier&quot;).</source>
        <translation>请给出一个已保存筛选器的名称，如 filter(&quot;Frontier&quot;)。</translation>
    </message>
    <message>
        <source>The saved filter &quot;%1&quot; cannot use itself, even through others.</source>
        <translation>已保存的筛选器“%1”不能引用自身，间接引用也不行。</translation>
    </message>
    <message>
        <source>The saved filter &quot;%1&quot; is used too many times over. Let fewer filters use it.</source>
        <translation>已保存的筛选器“%1”被重复引用的次数过多。请减少引用它的筛选器。</translation>
    </message>
    <message>
        <source>The saved filter &quot;%1&quot; has a fault. %2</source>
        <translation>已保存的筛选器“%1”有误。%2</translation>
    </message>
    <message>
        <source>Give the name of one saved route, as in route(&quot;Spice Run&quot;).</source>
        <translation>请给出一条已保存航线的名称，如 route(&quot;Spice Run&quot;)。</translation>
    </message>
    <message>
        <source>The route &quot;%1&quot; cannot use itself, even through others.</source>
        <translation>航线“%1”不能引用自身，间接引用也不行。</translation>
    </message>
    <message>
        <source>Routes can use other routes only %1 times in all.</source>
        <translation>航线引用其他航线总共不能超过 %1 次。</translation>
    </message>
    <message>
        <source>The route &quot;%1&quot; has a fault. %2</source>
        <translation>航线“%1”有误。%2</translation>
    </message>
    <message>
        <source>There is no saved filter &quot;%1&quot;: none has been saved yet.</source>
        <translation>没有筛选器“%1”：尚未保存任何筛选器。</translation>
    </message>
    <message>
        <source>There is no saved filter &quot;%1&quot;. The saved filters are: %2.</source>
        <translation>没有筛选器“%1”。已保存的筛选器：%2。</translation>
    </message>
    <message>
        <source>The query of stars to avoid has a fault. %1</source>
        <translation>要避开的恒星的查询有误。%1</translation>
    </message>
    <message>
        <source>The query of stars to refuel at has a fault. %1</source>
        <translation>补给恒星的查询有误。%1</translation>
    </message>
    <message>
        <source>To refuel, say at which stars, with a query such as station.</source>
        <translation>要补给，请用查询指定补给的恒星，如 station。</translation>
    </message>
    <message>
        <source>A route needs a start and an end.</source>
        <translation>航线需要起点和终点。</translation>
    </message>
    <message>
        <source>The route&apos;s star id:%1 has been deleted. Choose another.</source>
        <translation>航线中的恒星 id:%1 已被删除。请另选一颗。</translation>
    </message>
    <message>
        <source>A route can be found only in a galaxy that is wholly loaded.</source>
        <translation>只能在完整加载的星系中查找航线。</translation>
    </message>
    <message>
        <source>There is no saved route &quot;%1&quot;: none has been saved yet.</source>
        <translation>没有航线“%1”：尚未保存任何航线。</translation>
    </message>
    <message>
        <source>There is no saved route &quot;%1&quot;. The saved routes are: %2.</source>
        <translation>没有航线“%1”。已保存的航线：%2。</translation>
    </message>
    <message>
        <source>There is no saved drive &quot;%1&quot;: none has been saved yet.</source>
        <translation>没有引擎“%1”：尚未保存任何引擎。</translation>
    </message>
    <message>
        <source>There is no saved drive &quot;%1&quot;. The saved drives are: %2.</source>
        <translation>没有引擎“%1”。已保存的引擎：%2。</translation>
    </message>
    <message>
        <source>Column %1 of the query: %2</source>
        <translation>查询第 %1 列：%2</translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation>此引号未闭合。</translation>
    </message>
    <message>
        <source>This is not an escape. For a backslash itself, write two.</source>
        <translation>这不是有效的转义。要表示反斜杠本身，请写两个。</translation>
    </message>
    <message>
        <source>There is no star named &quot;%1&quot;.</source>
        <translation>没有名为“%1”的恒星。</translation>
    </message>
    <message>
        <source>There is no star named &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>没有名为“%1”的恒星。您是指“%2”吗？</translation>
    </message>
    <message>
        <source>%1 stars are named &quot;%2&quot;. Name one by its id: %3</source>
        <translation>有 %1 颗恒星名为“%2”。请用 ID 指定一颗：%3</translation>
    </message>
    <message>
        <source>This bracket was never opened.</source>
        <translation>此括号没有对应的左括号。</translation>
    </message>
    <message>
        <source>Brackets and &quot;not&quot; can be nested only %1 deep.</source>
        <translation>括号和“not”最多嵌套 %1 层。</translation>
    </message>
    <message>
        <source>A condition is missing here, such as mass &gt; 2.</source>
        <translation>此处缺少条件，如 mass &gt; 2。</translation>
    </message>
    <message>
        <source>After a field, &quot;not&quot; must be followed by &quot;in&quot;. Or use !=.</source>
        <translation>字段后的“not”必须后接“in”。也可使用 !=。</translation>
    </message>
    <message>
        <source>A list in brackets is missing here, as in class in (G, K).</source>
        <translation>此处缺少带括号的列表，如 class in (G, K)。</translation>
    </message>
    <message>
        <source>A comma is missing here. A text that holds spaces must be in quotes.</source>
        <translation>此处缺少逗号。含空格的文本必须加引号。</translation>
    </message>
    <message>
        <source>A value is missing here.</source>
        <translation>此处缺少值。</translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation>此括号未闭合。</translation>
    </message>
    <message>
        <source>Expected &quot;and&quot; or &quot;or&quot; before &quot;%1&quot;. A text that holds spaces must be in quotes.</source>
        <translation>“%1”之前应有“and”或“or”。含空格的文本必须加引号。</translation>
    </message>
    <message>
        <source>Expected &quot;and&quot; or &quot;or&quot; instead of &quot;%1&quot;.</source>
        <translation>此处应为“and”或“or”，而不是“%1”。</translation>
    </message>
    <message>
        <source>This is too far away.</source>
        <translation>距离太远。</translation>
    </message>
    <message>
        <source>Give a distance in light years and then a star or a point, as in within(40, &quot;Sol&quot;) or within(40, 0, 0, 0).</source>
        <translation>请给出以光年为单位的距离，后接恒星或点，如 within(40, &quot;Sol&quot;) 或 within(40, 0, 0, 0)。</translation>
    </message>
    <message>
        <source>Give a distance in light years and then x and y of each point of a path, as in along(40, 0, 0, 500, 200).</source>
        <translation>请给出以光年为单位的距离，后接路径各点的 x 和 y，如 along(40, 0, 0, 500, 200)。</translation>
    </message>
    <message>
        <source>Give x and y of three or more corners, as in inside(0, 0, 500, 0, 0, 200).</source>
        <translation>请给出至少三个顶点的 x 和 y，如 inside(0, 0, 500, 0, 0, 200)。</translation>
    </message>
    <message>
        <source>Give the eye&apos;s distance, and then x, y and z of the point that it looks at, of its direction, and of three or more corners.</source>
        <translation>请给出视点的距离，再依次给出注视点、视线方向以及至少三个顶点的 x、y 和 z。</translation>
    </message>
    <message>
        <source>A direction cannot be all zeros.</source>
        <translation>方向不能全为零。</translation>
    </message>
    <message>
        <source>There is no function &quot;%1&quot;. The functions are within, along, inside, seen, filter and route. A list follows &quot;in&quot;.</source>
        <translation>没有函数“%1”。可用函数为 within、along、inside、seen、filter 和 route。列表应跟在“in”之后。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not about a place. A region of space can use only x, y, z, quadrant, sector, within, along, inside and seen.</source>
        <translation>“%1”与位置无关。空间区域只能使用 x、y、z、quadrant、sector、within、along、inside 和 seen。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks like a pattern. Compare it with ~, or put it in quotes if you mean the asterisk itself.</source>
        <translation>“%1”看起来是模式。请用 ~ 比较；若指星号本身，请加引号。</translation>
    </message>
    <message>
        <source>Only text can match a pattern. Compare &quot;%1&quot; with = instead.</source>
        <translation>只有文本才能匹配模式。请改用 = 比较“%1”。</translation>
    </message>
    <message>
        <source>The values of &quot;%1&quot; have no order. Use = for one of them, or &quot;in (...)&quot; for several.</source>
        <translation>“%1”的值没有顺序。单个值请用 =，多个值请用“in (...)”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be compared with something, by one of = != &lt; &lt;= &gt; &gt;= in.</source>
        <translation>“%1”必须与某个值比较，可用 = != &lt; &lt;= &gt; &gt;= in 之一。</translation>
    </message>
    <message>
        <source>Nothing can be written in %1.</source>
        <translation>无法写入 %1。</translation>
    </message>
    <message>
        <source>The save changed too much to fit the disk space that is allowed for versions.</source>
        <translation>此次保存的更改过多，超出了版本可用的磁盘空间。</translation>
    </message>
    <message>
        <source>Restore Earlier Version</source>
        <translation>恢复早期版本</translation>
    </message>
    <message>
        <source>The galaxy is already as it was in that version.</source>
        <translation>星系已与该版本相同。</translation>
    </message>
    <message>
        <source>Restored the earlier version: %1.</source>
        <translation>已恢复早期版本：%1。</translation>
    </message>
    <message>
        <source>Another program has saved the file since. Its other changes stay.</source>
        <translation>此后另一个程序保存过该文件。它的其他更改会保留。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>Another Starwright has recovered or discarded this work.</source>
        <translation>另一个 Starwright 已恢复或丢弃此工作。</translation>
    </message>
    <message>
        <source>Its list of files is damaged.</source>
        <translation>其文件列表已损坏。</translation>
    </message>
    <message>
        <source>The recovery files cannot be read. Nothing was changed, and they stay in %1 until you discard them.
%2</source>
        <translation>无法读取恢复文件。未作任何更改，这些文件将保留在 %1 中，直到您将其丢弃。
%2</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Never saved</source>
        <translation>从未保存</translation>
    </message>
    <message>
        <source>File unchanged</source>
        <translation>文件未更改</translation>
    </message>
    <message>
        <source>File changed since</source>
        <translation>文件此后已更改</translation>
    </message>
    <message>
        <source>File gone</source>
        <translation>文件已不存在</translation>
    </message>
    <message>
        <source>Recovery damaged</source>
        <translation>恢复数据已损坏</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1，其中：%2</translation>
    </message>
    <message>
        <source>OpenGL cannot draw without a window on this display.</source>
        <translation>在此显示环境中，OpenGL 无法在没有窗口的情况下绘图。</translation>
    </message>
    <message>
        <source>There is no display, and drawing the map needs one. Run this on a desktop, or put &quot;xvfb-run -a&quot; (from the package xvfb) before the command.</source>
        <translation>没有显示环境，而绘制地图需要它。请在桌面上运行，或在命令前加上“xvfb-run -a”（来自 xvfb 软件包）。</translation>
    </message>
    <message>
        <source>The map needs OpenGL 3.3, which this display does not offer. Update the graphics driver, or install Mesa (libgl1-mesa-dri) and set LIBGL_ALWAYS_SOFTWARE=1.</source>
        <translation>地图需要 OpenGL 3.3，但此显示环境不支持。请更新显卡驱动程序，或安装 Mesa（libgl1-mesa-dri）并设置 LIBGL_ALWAYS_SOFTWARE=1。</translation>
    </message>
    <message>
        <source>The graphics driver refused the map&apos;s shaders: %1</source>
        <translation>显卡驱动程序拒绝了地图的着色器：%1</translation>
    </message>
    <message>
        <source>A picture&apos;s width and height must be from 1 to %1 pixels, as in 1920x1080.</source>
        <translation>图片的宽和高必须在 1 到 %1 像素之间，如 1920x1080。</translation>
    </message>
    <message>
        <source>Drawing the picture</source>
        <translation>正在绘制图片</translation>
    </message>
    <message>
        <source>%1: a picture&apos;s name must end in .png, .jpg, .svg or .pdf.</source>
        <translation>%1：图片名称必须以 .png、.jpg、.svg 或 .pdf 结尾。</translation>
    </message>
    <message>
        <source>Writing the picture</source>
        <translation>正在写入图片</translation>
    </message>
    <message>
        <source>A face of the sky must be from %1 to %2 pixels wide.</source>
        <translation>天空每个面的宽度必须在 %1 到 %2 像素之间。</translation>
    </message>
    <message>
        <source>Drawing the sky</source>
        <translation>正在绘制天空</translation>
    </message>
    <message>
        <source>Give the name of a folder for the sky.</source>
        <translation>请指定存放天空的文件夹名称。</translation>
    </message>
    <message>
        <source>%1 is not a folder. Give the name of a folder for the sky.</source>
        <translation>%1 不是文件夹。请指定存放天空的文件夹名称。</translation>
    </message>
    <message>
        <source>%1 is not a sky from Starwright, so nothing was written. Move it, or choose another folder.</source>
        <translation>%1 不是 Starwright 生成的天空，因此未写入任何内容。请将其移走，或另选文件夹。</translation>
    </message>
    <message>
        <source>Writing the sky</source>
        <translation>正在写入天空</translation>
    </message>
    <message>
        <source>Cannot make the folder %1. Choose another place for the sky.</source>
        <translation>无法创建文件夹 %1。请另选位置存放天空。</translation>
    </message>
    <message>
        <source>Star chart</source>
        <translation>星图</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be counted. %2</source>
        <translation>无法统计“%1”。%2</translation>
    </message>
    <message>
        <source>There are no starts to compare. Choose at least one star.</source>
        <translation>没有可比较的起点。请至少选择一颗恒星。</translation>
    </message>
    <message>
        <source>Up to %1 starts can be compared, not %2. Choose fewer.</source>
        <translation>最多可比较 %1 个起点，而当前有 %2 个。请少选一些。</translation>
    </message>
    <message>
        <source>There is nothing to count. Give at least one query and one number of jumps.</source>
        <translation>没有可统计的内容。请至少给出一个查询和一个跳跃次数。</translation>
    </message>
    <message>
        <source>Comparing the starts</source>
        <translation>正在比较起点</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number of jumps. Give whole numbers, as in 3, 6, 10.</source>
        <translation>“%1”不是跳跃次数。请给出整数，如 3, 6, 10。</translation>
    </message>
    <message>
        <source>Give from 1 to %1 numbers of jumps, as in 3, 6, 10.</source>
        <translation>请给出 1 到 %1 个跳跃次数，如 3, 6, 10。</translation>
    </message>
    <message>
        <source>No star is in the network. Add lanes, or choose a drive that has a range.</source>
        <translation>网络中没有恒星。请添加航道，或选择有航程的引擎。</translation>
    </message>
    <message>
        <source>Stars whose loss splits the network: %1 of %2.</source>
        <translation>失去后会使网络断开的恒星：%1 颗，共 %2 颗。</translation>
    </message>
    <message>
        <source>Traffic is exact.</source>
        <translation>流量为精确值。</translation>
    </message>
    <message>
        <source>Traffic is estimated from trips to a sample of %1 stars.</source>
        <translation>流量根据前往 %1 颗抽样恒星的行程估算。</translation>
    </message>
    <message>
        <source>Finding the stars that split the network</source>
        <translation>正在查找会使网络断开的恒星</translation>
    </message>
    <message numerus="yes">
        <source>The lane network has %Ln island(s) apart from its main part, with %1 stars in all.</source>
        <translation>
            <numerusform>航道网络在主体之外有 %Ln 个孤岛，共 %1 颗恒星。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One-way lanes leave %Ln star(s) with no way to the rest and back.</source>
        <translation>
            <numerusform>单向航道使 %Ln 颗恒星无法与其余恒星往返。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The lane network leaves out %Ln star(s).</source>
        <translation>
            <numerusform>有 %Ln 颗恒星未接入航道网络。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln overlong lane(s), of up to %1 where a typical one has %2.</source>
        <translation>
            <numerusform>发现 %Ln 条过长的航道，最长 %1，而一般为 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>A check cannot write %1.</source>
        <translation>检查时无法写入 %1。</translation>
    </message>
    <message>
        <source>It would export no star.</source>
        <translation>它不会导出任何恒星。</translation>
    </message>
    <message>
        <source>The export preset &quot;%1&quot; cannot run. %2</source>
        <translation>导出预设“%1”无法运行。%2</translation>
    </message>
    <message>
        <source>Export preset &quot;%1&quot;: %2</source>
        <translation>导出预设“%1”：%2</translation>
    </message>
    <message>
        <source>%1 stars share their name with another, such as &quot;%2&quot;.</source>
        <translation>%1 颗恒星与其他恒星重名，如“%2”。</translation>
    </message>
    <message>
        <source>Number Them</source>
        <translation>添加编号</translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln star(s) with no name.</source>
        <translation>
            <numerusform>发现 %Ln 颗没有名称的恒星。</numerusform>
        </translation>
    </message>
    <message>
        <source>Name Them</source>
        <translation>命名</translation>
    </message>
    <message>
        <source>Nudge Apart</source>
        <translation>挪开</translation>
    </message>
    <message numerus="yes">
        <source>%1 stars lie on top of each other, in %Ln place(s).</source>
        <translation>
            <numerusform>%1 颗恒星相互重叠，共 %Ln 处。</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for problems</source>
        <translation>正在查找问题</translation>
    </message>
    <message>
        <source>The saved route &quot;%1&quot; is broken. %2</source>
        <translation>已保存的航线“%1”已中断。%2</translation>
    </message>
    <message>
        <source>Bridge Gap</source>
        <translation>桥接缺口</translation>
    </message>
    <message numerus="yes">
        <source>There is no way on from the %Ln star(s) in reach.</source>
        <translation>
            <numerusform>从可达的 %Ln 颗恒星无法继续前行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no way on from the %Ln star(s) in reach. It takes a range of %1.</source>
        <translation>
            <numerusform>从可达的 %Ln 颗恒星无法继续前行。需要 %1 的航程。</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the least or the greatest number of matches, or both.</source>
        <translation>请给出匹配项数量的下限、上限或两者。</translation>
    </message>
    <message>
        <source>A number of matches cannot be negative.</source>
        <translation>匹配项数量不能为负。</translation>
    </message>
    <message>
        <source>The least number of matches is above the greatest.</source>
        <translation>匹配项数量的下限大于上限。</translation>
    </message>
    <message>
        <source>Say which stars must be near, with a query such as station.</source>
        <translation>请用查询指定附近必须有哪些恒星，如 station。</translation>
    </message>
    <message>
        <source>The number of jumps cannot be negative.</source>
        <translation>跳跃次数不能为负。</translation>
    </message>
    <message>
        <source>The query of stars to be near has a fault. %1</source>
        <translation>须邻近的恒星的查询有误。%1</translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln star(s), and there must be at least %1.</source>
        <translation>
            <numerusform>找到 %Ln 颗恒星，但至少须有 %1 颗。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln star(s), and there may be at most %1.</source>
        <translation>
            <numerusform>找到 %Ln 颗恒星，但至多只能有 %1 颗。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln star(s).</source>
        <translation>
            <numerusform>找到 %Ln 颗恒星。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is a route of %Ln jump(s).</source>
        <translation>
            <numerusform>有一条 %Ln 次跳跃的航线。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no route.</source>
        <translation>没有航线。</translation>
    </message>
    <message>
        <source>No star matches, so none is too far.</source>
        <translation>没有匹配的恒星，因此没有过远的恒星。</translation>
    </message>
    <message>
        <source>There is no star to be near.</source>
        <translation>没有可邻近的目标恒星。</translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln star(s), and none is too far.</source>
        <translation>
            <numerusform>找到 %Ln 颗恒星，均不过远。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln star(s) too far away, out of %1.</source>
        <translation>
            <numerusform>%1 颗恒星中有 %Ln 颗过远。</numerusform>
        </translation>
    </message>
    <message>
        <source>The query has a fault. %1</source>
        <translation>查询有误。%1</translation>
    </message>
    <message>
        <source>It cannot be tested. %1</source>
        <translation>无法检验。%1</translation>
    </message>
    <message>
        <source>There is no rule &quot;%1&quot;: none has been made yet.</source>
        <translation>没有规则“%1”：尚未创建任何规则。</translation>
    </message>
    <message>
        <source>There is no rule &quot;%1&quot;. The rules are: %2.</source>
        <translation>没有规则“%1”。现有规则：%2。</translation>
    </message>
    <message>
        <source>all stars</source>
        <translation>所有恒星</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>（%1）</translation>
    </message>
    <message>
        <source>the drive &quot;%1&quot;</source>
        <translation>引擎“%1”</translation>
    </message>
    <message>
        <source>a jump drive of %1</source>
        <translation>航程 %1 的跳跃引擎</translation>
    </message>
    <message>
        <source>a gravity drive of %1</source>
        <translation>航程 %1 的引力引擎</translation>
    </message>
    <message>
        <source>%1 without wormholes</source>
        <translation>%1（不经虫洞）</translation>
    </message>
    <message>
        <source>The count of %1 is at least %2.</source>
        <translation>%1的数量至少为 %2。</translation>
    </message>
    <message>
        <source>The count of %1 is at most %2.</source>
        <translation>%1的数量至多为 %2。</translation>
    </message>
    <message>
        <source>The count of %1 is exactly %2.</source>
        <translation>%1的数量恰好为 %2。</translation>
    </message>
    <message>
        <source>The count of %1 is from %2 to %3.</source>
        <translation>%1的数量在 %2 到 %3 之间。</translation>
    </message>
    <message>
        <source>A route leads from %1 to %2 by %3.</source>
        <translation>使用%3，有从 %1 到 %2 的航线。</translation>
    </message>
    <message>
        <source>No route leads from %1 to %2 by %3.</source>
        <translation>使用%3，没有从 %1 到 %2 的航线。</translation>
    </message>
    <message>
        <source>The ship calls at %1.</source>
        <translation>飞船途经 %1。</translation>
    </message>
    <message numerus="yes">
        <source>The ship refuels at %1 within %Ln jump(s).</source>
        <translation>
            <numerusform>飞船每 %Ln 次跳跃内在%1补给。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each of %1 reaches one of %2 within %Ln jump(s) by %3.</source>
        <translation>
            <numerusform>使用%3，%1中的每一颗都能在 %Ln 次跳跃内到达%2之一。</numerusform>
        </translation>
    </message>
    <message>
        <source>The ship avoids %1.</source>
        <translation>飞船避开%1。</translation>
    </message>
    <message>
        <source>Counting the stars</source>
        <translation>正在统计恒星</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1 to under %2</source>
        <translation>%1 至 %2（不含）</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>(others)</source>
        <translation>（其他）</translation>
    </message>
    <message>
        <source>Measuring the traffic</source>
        <translation>正在测算流量</translation>
    </message>
    <message>
        <source>Indexing the stars</source>
        <translation>正在为恒星建立索引</translation>
    </message>
    <message>
        <source>Surveying the stars</source>
        <translation>正在勘测恒星</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, which another program added to the file, needs a field that is gone. %2 Drop it with an SQLite tool, or save a copy under another name.</source>
        <translation>其他程序添加到文件中的“%1”需要一个已不存在的字段。%2 请用 SQLite 工具将其删除，或以其他名称保存副本。</translation>
    </message>
    <message>
        <source>Another program has added a column &quot;%1&quot; to the table &quot;stars&quot;. Give the field another name, or rename that column with an SQLite tool.</source>
        <translation>其他程序已在“stars”表中添加了“%1”列。请为字段换一个名称，或用 SQLite 工具重命名该列。</translation>
    </message>
    <message>
        <source>Only a part of the galaxy is loaded, so the field &quot;%1&quot; cannot be changed.</source>
        <translation>星系只加载了一部分，因此无法更改字段“%1”。</translation>
    </message>
    <message>
        <source>Another program is using the file. Try again when it has finished.</source>
        <translation>其他程序正在使用该文件。请待其结束后重试。</translation>
    </message>
    <message>
        <source>A save of this file was interrupted, and it is read-only, so that cannot be undone. Make it writable, or copy it elsewhere together with its -journal file.</source>
        <translation>此文件的一次保存曾被中断，且文件为只读，因此无法回滚。请将其设为可写，或连同其 -journal 文件一起复制到别处。</translation>
    </message>
    <message>
        <source>The file or its folder is read-only. Make it writable, or save a copy elsewhere.</source>
        <translation>文件或其文件夹为只读。请将其设为可写，或在别处保存副本。</translation>
    </message>
    <message>
        <source>The disk is full. Free some space, or save a copy elsewhere.</source>
        <translation>磁盘已满。请释放一些空间，或在别处保存副本。</translation>
    </message>
    <message>
        <source>A row of the file is longer than the limit of %1 MB.</source>
        <translation>文件中有一行超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>A value breaks a constraint of the file&apos;s tables (%1).</source>
        <translation>某个值违反了文件中表的约束（%1）。</translation>
    </message>
    <message>
        <source>The file could not be read or written (%1). Check its drive and its permissions.</source>
        <translation>无法读取或写入文件（%1）。请检查其所在驱动器和权限。</translation>
    </message>
    <message>
        <source>SQLite reports &quot;%1&quot;.</source>
        <translation>SQLite 报告“%1”。</translation>
    </message>
    <message>
        <source>The file is damaged. %1 Repair it with an SQLite tool, or use an earlier copy.</source>
        <translation>文件已损坏。%1 请用 SQLite 工具修复，或使用较早的副本。</translation>
    </message>
    <message>
        <source>Only a part of the galaxy is loaded, so a new star&apos;s id may belong to another.</source>
        <translation>星系只加载了一部分，新恒星的 ID 可能已属于其他恒星。</translation>
    </message>
    <message>
        <source>Its identity or its revision is not 32 hexadecimal digits.</source>
        <translation>其标识或修订号不是 32 位十六进制数字。</translation>
    </message>
    <message>
        <source>The table &quot;%1&quot; must have exactly one row.</source>
        <translation>“%1”表必须恰好有一行。</translation>
    </message>
    <message>
        <source>The table &quot;stars&quot; does not agree with its totals in the table &quot;galaxy&quot;.</source>
        <translation>“stars”表与“galaxy”表中的总数不符。</translation>
    </message>
    <message>
        <source>The table &quot;lanes&quot; does not agree with its total in the table &quot;galaxy&quot;.</source>
        <translation>“lanes”表与“galaxy”表中的总数不符。</translation>
    </message>
    <message>
        <source>Each JSON value must be a string.</source>
        <translation>每个 JSON 值都必须是字符串。</translation>
    </message>
    <message>
        <source>A list must be a JSON array, such as [&quot;one&quot;, &quot;two&quot;].</source>
        <translation>列表必须是 JSON 数组，如 [&quot;one&quot;, &quot;two&quot;]。</translation>
    </message>
    <message>
        <source>Settings must be a JSON object, such as {&quot;seed&quot;: &quot;1&quot;}.</source>
        <translation>设置必须是 JSON 对象，如 {&quot;seed&quot;: &quot;1&quot;}。</translation>
    </message>
    <message>
        <source>This is not a Starwright galaxy. To read a star catalogue, import it.</source>
        <translation>这不是 Starwright 星系。要读取星表，请使用导入。</translation>
    </message>
    <message>
        <source>This is an SQLite database, but not a Starwright galaxy.</source>
        <translation>这是 SQLite 数据库，但不是 Starwright 星系。</translation>
    </message>
    <message>
        <source>It has no format version.</source>
        <translation>它没有格式版本。</translation>
    </message>
    <message>
        <source>A newer Starwright saved this galaxy, in format %1, and this one reads up to format %2. Upgrade Starwright to open it.</source>
        <translation>此星系由较新的 Starwright 以格式 %1 保存，而当前版本最高只能读取格式 %2。请升级 Starwright 后再打开。</translation>
    </message>
    <message>
        <source>The file is truncated: it ends after %1 bytes. Copy it again, or use an earlier copy.</source>
        <translation>文件不完整：在 %1 字节后中断。请重新复制，或使用较早的副本。</translation>
    </message>
    <message>
        <source>There is no such file. Check its name and its folder.</source>
        <translation>文件不存在。请检查其名称和文件夹。</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a galaxy.</source>
        <translation>这是文件夹或设备，不是星系。</translation>
    </message>
    <message>
        <source>The file is empty. Use an earlier copy of it.</source>
        <translation>文件为空。请使用较早的副本。</translation>
    </message>
    <message>
        <source>The other side changed the table &quot;recipe&quot;, and this file has tables or columns of another program. Nothing was saved. Make the same change here first.</source>
        <translation>另一方更改了“recipe”表，而此文件含有其他程序的表或列。未保存任何内容。请先在此处作相同的更改。</translation>
    </message>
    <message>
        <source>The file could not be written (%1). Save it in another place.</source>
        <translation>无法写入文件（%1）。请保存到其他位置。</translation>
    </message>
    <message>
        <source>its symbolic links form a loop</source>
        <translation>其符号链接形成了循环</translation>
    </message>
    <message>
        <source>This is a folder or a device. Give the name of a file.</source>
        <translation>这是文件夹或设备。请指定文件名。</translation>
    </message>
    <message>
        <source>The file is read-only. Make it writable, or save a copy elsewhere.</source>
        <translation>文件为只读。请将其设为可写，或在别处保存副本。</translation>
    </message>
    <message>
        <source>The folder is read-only. Make it writable, or save a copy elsewhere.</source>
        <translation>文件夹为只读。请将其设为可写，或在别处保存副本。</translation>
    </message>
    <message>
        <source>Another program has just made a file of this name. Nothing was saved.</source>
        <translation>其他程序刚刚创建了同名文件。未保存任何内容。</translation>
    </message>
    <message>
        <source>Another program has changed the file since it was opened. Nothing was saved. Open it again and repeat the change, or save a copy under another name.</source>
        <translation>文件打开后已被其他程序更改。未保存任何内容。请重新打开并重做更改，或以其他名称保存副本。</translation>
    </message>
    <message>
        <source>Star %1, column &quot;%2&quot;: %3</source>
        <translation>恒星 %1，“%2”列：%3</translation>
    </message>
    <message>
        <source>Its stars are out of order.</source>
        <translation>其中的恒星顺序错乱。</translation>
    </message>
    <message>
        <source>The table &quot;%1&quot; is missing, or is not a plain table.</source>
        <translation>“%1”表缺失，或不是普通表。</translation>
    </message>
    <message>
        <source>The id in the table &quot;stars&quot; is not its INTEGER PRIMARY KEY.</source>
        <translation>“stars”表中的 id 不是其 INTEGER PRIMARY KEY。</translation>
    </message>
    <message>
        <source>Another program changed the file while it was being read. Try again.</source>
        <translation>读取期间文件被其他程序更改。请重试。</translation>
    </message>
    <message>
        <source>Loading stars</source>
        <translation>正在加载恒星</translation>
    </message>
    <message>
        <source>It should have %1 stars, but %2 can be read.</source>
        <translation>应有 %1 颗恒星，但可读取的有 %2 颗。</translation>
    </message>
    <message>
        <source>Saving stars</source>
        <translation>正在保存恒星</translation>
    </message>
    <message>
        <source>Column &quot;%1&quot;: %2</source>
        <translation>“%1”列：%2</translation>
    </message>
    <message>
        <source>The value is NULL.</source>
        <translation>值为 NULL。</translation>
    </message>
    <message>
        <source>The value is a blob.</source>
        <translation>值为 blob。</translation>
    </message>
    <message>
        <source>Table &quot;%1&quot;: %2</source>
        <translation>“%1”表：%2</translation>
    </message>
    <message>
        <source>A name is blank.</source>
        <translation>有名称为空。</translation>
    </message>
    <message>
        <source>The chart cannot be saved. %1</source>
        <translation>无法保存星图。%1</translation>
    </message>
    <message>
        <source>The lane between the stars %1 and %2 has a value of the wrong type, or out of range.</source>
        <translation>恒星 %1 与 %2 之间的航道含有类型错误或超出范围的值。</translation>
    </message>
    <message>
        <source>Loading lanes</source>
        <translation>正在加载航道</translation>
    </message>
    <message>
        <source>Saving lanes</source>
        <translation>正在保存航道</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2.</source>
        <translation>“%1”不是以下之一：%2。</translation>
    </message>
    <message>
        <source>The stops of a route must be a JSON array of at least two star ids.</source>
        <translation>航线的停靠点必须是至少含两个恒星 ID 的 JSON 数组。</translation>
    </message>
    <message>
        <source>Only a part of the galaxy is loaded, so it cannot be saved as a whole file.</source>
        <translation>星系只加载了一部分，因此无法保存为完整文件。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>Viridis</source>
        <translation>Viridis</translation>
    </message>
    <message>
        <source>Plasma</source>
        <translation>Plasma</translation>
    </message>
    <message>
        <source>Blue to orange</source>
        <translation>蓝到橙</translation>
    </message>
    <message>
        <source>%1 · %2 K</source>
        <translation>%1 · %2 K</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>至多 %1</translation>
    </message>
    <message>
        <source>default %1</source>
        <translation>默认 %1</translation>
    </message>
    <message>
        <source>private</source>
        <translation>私有</translation>
    </message>
    <message>
        <source>XY</source>
        <translation>XY</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>−%1</source>
        <translation>−%1</translation>
    </message>
    <message>
        <source>Release to cut the lanes that the line crosses. Esc keeps them.</source>
        <translation>松开即可切断与此线相交的航道。按 Esc 保留。</translation>
    </message>
    <message>
        <source>Choose the star that the lane leads to. Esc stops.</source>
        <translation>选择航道通往的恒星。按 Esc 停止。</translation>
    </message>
    <message>
        <source>Drag or click from star to star to draw. To cut, drag across lanes or Ctrl-click one.</source>
        <translation>在恒星之间拖动或依次单击以绘制。要切断，请拖过航道或按住 Ctrl 单击航道。</translation>
    </message>
    <message numerus="yes">
        <source>Cut %Ln lane(s)</source>
        <translation>
            <numerusform>切断 %Ln 条航道</numerusform>
        </translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>航道</translation>
    </message>
    <message>
        <source>Wormhole</source>
        <translation>虫洞</translation>
    </message>
    <message>
        <source>Quadrant · %1</source>
        <translation>象限 · %1</translation>
    </message>
    <message>
        <source>Sector · %1</source>
        <translation>星区 · %1</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>辉光</translation>
    </message>
    <message>
        <source>The soft light of crowded stars</source>
        <translation>密集恒星发出的柔光</translation>
    </message>
    <message>
        <source>Dust lanes</source>
        <translation>尘埃带</translation>
    </message>
    <message>
        <source>Dark dust along the arms</source>
        <translation>沿旋臂分布的暗色尘埃</translation>
    </message>
    <message>
        <source>Nebulae</source>
        <translation>星云</translation>
    </message>
    <message>
        <source>Red gas round the hottest stars</source>
        <translation>最热恒星周围的红色气体</translation>
    </message>
    <message>
        <source>Territories</source>
        <translation>领土</translation>
    </message>
    <message>
        <source>The factions&apos; borders, names and capitals</source>
        <translation>各势力的边界、名称和首都</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>航道</translation>
    </message>
    <message>
        <source>The lanes and wormholes between stars</source>
        <translation>恒星之间的航道和虫洞</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Quadrants and sectors, with their addresses</source>
        <translation>象限和星区及其地址</translation>
    </message>
    <message>
        <source>Star names</source>
        <translation>恒星名称</translation>
    </message>
    <message>
        <source>The names of the brightest stars in view</source>
        <translation>视图中最亮恒星的名称</translation>
    </message>
    <message>
        <source>Height lines</source>
        <translation>高度线</translation>
    </message>
    <message>
        <source>A line from each named star to the plane</source>
        <translation>从每颗显示名称的恒星到平面的连线</translation>
    </message>
    <message>
        <source>Pins and locks</source>
        <translation>固定与锁定</translation>
    </message>
    <message>
        <source>A mark on each pinned or locked star</source>
        <translation>每颗已固定或已锁定恒星上的记号</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>您在此处</translation>
    </message>
    <message>
        <source>The marker, or an arrow toward it</source>
        <translation>标记，或指向它的箭头</translation>
    </message>
    <message>
        <source>Scale bar</source>
        <translation>比例尺</translation>
    </message>
    <message>
        <source>A distance at the centre of the view</source>
        <translation>视图中心处的距离尺度</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>What the colours and the grid&apos;s lines mean</source>
        <translation>颜色和网格线的含义</translation>
    </message>
    <message>
        <source>Minimap (zoomed in)</source>
        <translation>小地图（放大时）</translation>
    </message>
    <message>
        <source>The whole galaxy from above, once you have zoomed in</source>
        <translation>放大后显示整个星系的俯视图</translation>
    </message>
    <message>
        <source>Click or drag to move the view</source>
        <translation>单击或拖动以移动视图</translation>
    </message>
    <message>
        <source>x %1, y %2, z %3</source>
        <translation>x %1，y %2，z %3</translation>
    </message>
    <message>
        <source>Coordinates in %1</source>
        <translation>坐标（%1）</translation>
    </message>
    <message>
        <source>Sector %1</source>
        <translation>星区 %1</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Drag a box over stars. Shift adds, and Ctrl subtracts.</source>
        <translation>拖动以框选恒星。Shift 加选，Ctrl 减选。</translation>
    </message>
    <message>
        <source>Draw a line round stars. Shift adds, and Ctrl subtracts.</source>
        <translation>画线圈选恒星。Shift 加选，Ctrl 减选。</translation>
    </message>
    <message>
        <source>Drag out from a star or a point, or click it. Shift adds, and Ctrl subtracts.</source>
        <translation>从恒星或某点向外拖动，或单击它。Shift 加选，Ctrl 减选。</translation>
    </message>
    <message>
        <source>The least range that works is %1.</source>
        <translation>可行的最小航程为 %1。</translation>
    </message>
    <message>
        <source>A lane there would join the two parts.</source>
        <translation>在该处添加航道即可连接两部分。</translation>
    </message>
    <message>
        <source>The ship cannot refuel often enough.</source>
        <translation>飞船无法及时补给。</translation>
    </message>
    <message>
        <source>Jump, %1</source>
        <translation>跳跃，%1</translation>
    </message>
    <message>
        <source>Gravity, %1</source>
        <translation>引力，%1</translation>
    </message>
    <message>
        <source>%1, no wormholes</source>
        <translation>%1，不经虫洞</translation>
    </message>
    <message numerus="yes">
        <source>%Ln jump(s), %1 in all.</source>
        <translation>
            <numerusform>%Ln 次跳跃，共 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No route to %1: %2 reaches %Ln other star(s).</source>
        <translation>
            <numerusform>没有通往 %1 的航线：%2 可到达 %Ln 颗其他恒星。</numerusform>
        </translation>
    </message>
    <message>
        <source>The gap from %1 to %2 is %3.</source>
        <translation>从 %1 到 %2 的缺口为 %3。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>水平</translation>
    </message>
    <message>
        <source>%1 in the plane, %2 up</source>
        <translation>平面内 %1，向上 %2</translation>
    </message>
    <message>
        <source>%1 in the plane, %2 down</source>
        <translation>平面内 %1，向下 %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %Ln leg(s)</source>
        <translation>
            <numerusform>%Ln 段，共 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Last leg: %1</source>
        <translation>最后一段：%1</translation>
    </message>
    <message>
        <source>Click the next point, or double-click the last. Ctrl ignores stars. Esc clears.</source>
        <translation>单击下一点，或双击最后一点。按住 Ctrl 忽略恒星。按 Esc 清除。</translation>
    </message>
    <message>
        <source>Drag from one star or point to another, or click for several legs. Ctrl ignores stars.</source>
        <translation>从一颗恒星或一点拖到另一处，或逐次单击以测量多段。按住 Ctrl 忽略恒星。</translation>
    </message>
    <message>
        <source>Go to the marker</source>
        <translation>前往标记</translation>
    </message>
    <message>
        <source>Select stars first: click one, or use the box, the lasso or the sphere.</source>
        <translation>请先选择恒星：单击一颗，或使用方框、套索或球体。</translation>
    </message>
    <message>
        <source>What is selected is locked, and cannot be moved.</source>
        <translation>所选内容已锁定，无法移动。</translation>
    </message>
    <message>
        <source>Ctrl moves freely. Esc cancels.</source>
        <translation>按住 Ctrl 自由移动。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Ctrl snaps. Esc cancels.</source>
        <translation>按住 Ctrl 吸附。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Drag the ring to move in the plane, or an arrow. Z is height.</source>
        <translation>拖动圆环可在平面内移动，也可拖动箭头。Z 为高度。</translation>
    </message>
    <message>
        <source>Select more stars, or choose another pivot.</source>
        <translation>请选择更多恒星，或另选轴心。</translation>
    </message>
    <message>
        <source>Drag a ring. Z turns in the plane.</source>
        <translation>拖动圆环。Z 为在平面内旋转。</translation>
    </message>
    <message>
        <source>Drag the ring, or one of the arms.</source>
        <translation>拖动圆环或任一轴柄。</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>x %1 · y %2 · z %3</source>
        <translation>x %1 · y %2 · z %3</translation>
    </message>
    <message>
        <source>Jumps from %1</source>
        <translation>从 %1 起的跳跃次数</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <translation>%L1 至 %L2</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>不可达</translation>
    </message>
    <message>
        <source>No route</source>
        <translation>无航线</translation>
    </message>
    <message>
        <source>In reach</source>
        <translation>可达</translation>
    </message>
    <message>
        <source>Gap of %1</source>
        <translation>缺口 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be read in two ways. Write %2 or %3.</source>
        <translation>“%1”有两种读法。请写成 %2 或 %3。</translation>
    </message>
    <message>
        <source>The program %1 is not installed.</source>
        <translation>未安装程序 %1。</translation>
    </message>
    <message>
        <source>Starwright and the baseline gave different answers.</source>
        <translation>Starwright 与基准给出的结果不同。</translation>
    </message>
    <message>
        <source>The flight drew no stars.</source>
        <translation>飞行中未绘制任何恒星。</translation>
    </message>
    <message>
        <source>No star was found under the cursor.</source>
        <translation>光标下未找到恒星。</translation>
    </message>
    <message>
        <source>The program %1 failed.</source>
        <translation>程序 %1 运行失败。</translation>
    </message>
    <message>
        <source>Times Starwright against plain ways to do the same jobs.</source>
        <translation>比较 Starwright 与常规方法完成相同任务的耗时。</translation>
    </message>
    <message>
        <source>The galaxy&apos;s seed.</source>
        <translation>星系的种子。</translation>
    </message>
    <message>
        <source>The kind of galaxy.</source>
        <translation>星系的类型。</translation>
    </message>
    <message>
        <source>The cases to run, if not all.</source>
        <translation>要运行的用例，默认为全部。</translation>
    </message>
    <message>
        <source>Print JSON instead of a table.</source>
        <translation>输出 JSON 而非表格。</translation>
    </message>
    <message>
        <source>No temporary folder could be made: %1</source>
        <translation>无法创建临时文件夹：%1</translation>
    </message>
    <message>
        <source>Skipped. %1</source>
        <translation>已跳过。%1</translation>
    </message>
    <message>
        <source>The baseline failed: %1.</source>
        <translation>基准运行失败：%1。</translation>
    </message>
    <message>
        <source>none at this size</source>
        <translation>此规模下无</translation>
    </message>
    <message>
        <source>%1x, met</source>
        <translation>%1x，达标</translation>
    </message>
    <message>
        <source>%1x, MISSED</source>
        <translation>%1x，未达标</translation>
    </message>
    <message>
        <source>case</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>stars</source>
        <translation>恒星数</translation>
    </message>
    <message>
        <source>ours ms</source>
        <translation>本程序 ms</translation>
    </message>
    <message>
        <source>baseline ms</source>
        <translation>基准 ms</translation>
    </message>
    <message>
        <source>speed-up</source>
        <translation>加速比</translation>
    </message>
    <message>
        <source>target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Add a star, and print its id.</source>
        <translation>添加一颗恒星，并输出其 id。</translation>
    </message>
    <message>
        <source>Example: starwright-cli add my.galaxy --set name=Haven x=120 y=-40 z=3 spectral=K2V</source>
        <translation>示例：starwright-cli add my.galaxy --set name=Haven x=120 y=-40 z=3 spectral=K2V</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; has no equals sign between a name and a value.</source>
        <translation>%1：“%2”的名称与值之间缺少等号。</translation>
    </message>
    <message>
        <source>Print JSON instead of CSV.</source>
        <translation>输出 JSON 而非 CSV。</translation>
    </message>
    <message>
        <source>No faction has a capital. Name the starts with --start or --where.</source>
        <translation>所有势力都没有首都。请用 --start 或 --where 指定起点。</translation>
    </message>
    <message>
        <source>A start. By default the starts are the capitals.</source>
        <translation>一个起点。默认以各首都为起点。</translation>
    </message>
    <message>
        <source>Start from each star that matches this query.</source>
        <translation>以匹配此查询的每颗恒星为起点。</translation>
    </message>
    <message>
        <source>A query to count. By default station, and habitable &gt; 0.</source>
        <translation>要计数的查询。默认为 station 和 habitable &gt; 0。</translation>
    </message>
    <message>
        <source>Count within so many jumps. By default 3,6,10.</source>
        <translation>在这些跳跃次数内计数。默认为 3,6,10。</translation>
    </message>
    <message>
        <source>Compare starts by what lies within some jumps of each.</source>
        <translation>按若干次跳跃内的情况比较各起点。</translation>
    </message>
    <message>
        <source>Example: starwright-cli balance my.galaxy --start Sol --start Vega --range 12</source>
        <translation>示例：starwright-cli balance my.galaxy --start Sol --start Vega --range 12</translation>
    </message>
    <message>
        <source>List so many stars of each kind. By default 20.</source>
        <translation>每类列出的恒星数。默认为 20。</translation>
    </message>
    <message>
        <source>Chooses the sample of trips in a large network.</source>
        <translation>决定大型网络中的行程抽样。</translation>
    </message>
    <message>
        <source>List the stars that split a network, and those that carry most traffic.</source>
        <translation>列出会切断网络的恒星，以及流量最大的恒星。</translation>
    </message>
    <message>
        <source>Example: starwright-cli chokepoints my.galaxy --drive lanes --limit 5</source>
        <translation>示例：starwright-cli chokepoints my.galaxy --drive lanes --limit 5</translation>
    </message>
    <message>
        <source>Count the stars by the values of a field.</source>
        <translation>按字段的值统计恒星数量。</translation>
    </message>
    <message>
        <source>The field to count by.</source>
        <translation>统计所依据的字段。</translation>
    </message>
    <message>
        <source>Count only the stars that match this query.</source>
        <translation>仅统计匹配此查询的恒星。</translation>
    </message>
    <message>
        <source>Example: starwright-cli stats my.galaxy class --where station</source>
        <translation>示例：starwright-cli stats my.galaxy class --where station</translation>
    </message>
    <message>
        <source>--add: &quot;%1&quot; is not one of star, planet, moon, belt, ring and station.</source>
        <translation>--add：“%1”不是 star、planet、moon、belt、ring 或 station。</translation>
    </message>
    <message>
        <source>Give either --add KIND or a BODY.</source>
        <translation>请指定 --add KIND 或 BODY，二者选一。</translation>
    </message>
    <message>
        <source>--remove goes with no other change, and --duplicate only with --set.</source>
        <translation>--remove 不能与其他更改同用，--duplicate 只能与 --set 同用。</translation>
    </message>
    <message>
        <source>Say what to do with the body: --set, --parent, --duplicate or --remove.</source>
        <translation>请指定对天体的操作：--set、--parent、--duplicate 或 --remove。</translation>
    </message>
    <message>
        <source>A moon or a ring needs --parent BODY, the planet that it goes round.</source>
        <translation>卫星或行星环需要用 --parent BODY 指定其环绕的行星。</translation>
    </message>
    <message>
        <source>Properties:</source>
        <translation>属性：</translation>
    </message>
    <message>
        <source>Example: starwright-cli body my.galaxy Sol --add station --parent &quot;Sol b&quot; --set owner=League</source>
        <translation>示例：starwright-cli body my.galaxy Sol --add station --parent &quot;Sol b&quot; --set owner=League</translation>
    </message>
    <message>
        <source>Add, change, move, copy or delete a body of a star&apos;s system.</source>
        <translation>添加、更改、移动、复制或删除恒星系中的天体。</translation>
    </message>
    <message>
        <source>The body&apos;s name, or id:N.</source>
        <translation>天体的名称，或 id:N。</translation>
    </message>
    <message>
        <source>Add a star, planet, moon, belt, ring or station, and print its id.</source>
        <translation>添加 star、planet、moon、belt、ring 或 station，并输出其 id。</translation>
    </message>
    <message>
        <source>What it is to go round. For --add, the star by default.</source>
        <translation>要环绕的天体。用于 --add 时默认为恒星。</translation>
    </message>
    <message>
        <source>Delete the body, with all that goes round it.</source>
        <translation>删除该天体及环绕它的所有天体。</translation>
    </message>
    <message>
        <source>Copy the body, with all that goes round it, and print the copy&apos;s id.</source>
        <translation>复制该天体及环绕它的所有天体，并输出副本的 id。</translation>
    </message>
    <message>
        <source>Properties of the body, or of the new one.</source>
        <translation>该天体或新天体的属性。</translation>
    </message>
    <message>
        <source>There is no brush &quot;%1&quot;. The brushes are scatter, thin, erase and paint.</source>
        <translation>没有笔刷“%1”。可用笔刷为 scatter、thin、erase 和 paint。</translation>
    </message>
    <message>
        <source>The paint brush needs --set FIELD=VALUE.</source>
        <translation>paint 笔刷需要 --set FIELD=VALUE。</translation>
    </message>
    <message>
        <source>%1 does not apply to the %2 brush.</source>
        <translation>%1 不适用于 %2 笔刷。</translation>
    </message>
    <message>
        <source>--path: &quot;%1&quot; is not a point of the form X,Y.</source>
        <translation>--path：“%1”不是 X,Y 形式的点。</translation>
    </message>
    <message>
        <source>Scatter, thin, erase or paint stars along a path.</source>
        <translation>沿路径散布、疏减、擦除或涂绘恒星。</translation>
    </message>
    <message>
        <source>scatter, thin, erase or paint.</source>
        <translation>scatter、thin、erase 或 paint。</translation>
    </message>
    <message>
        <source>The stroke&apos;s points, in light years. Required.</source>
        <translation>笔画经过的点，单位为光年。必填。</translation>
    </message>
    <message>
        <source>The brush&apos;s radius. Required.</source>
        <translation>笔刷的半径。必填。</translation>
    </message>
    <message>
        <source>Make the stroke N times about the galaxy&apos;s centre, up to 8.</source>
        <translation>绕星系中心将笔画重复 N 次，最多 8 次。</translation>
    </message>
    <message>
        <source>Up to 1: the share thinned (0.3) or painted (1), or of 1,000 stars a brush width (0.2).</source>
        <translation>最大为 1：疏减（0.3）或涂绘（1）的比例，或相对于每笔刷宽度 1,000 颗恒星的比例（0.2）。</translation>
    </message>
    <message>
        <source>What to paint.</source>
        <translation>要涂绘的内容。</translation>
    </message>
    <message>
        <source>Thin, erase or paint only the stars that match.</source>
        <translation>仅疏减、擦除或涂绘匹配的恒星。</translation>
    </message>
    <message>
        <source>Reach only the radius above and below Z, not all heights.</source>
        <translation>仅作用于 Z 上下一个半径内，而非所有高度。</translation>
    </message>
    <message>
        <source>Erase pinned stars too.</source>
        <translation>同时擦除已固定的恒星。</translation>
    </message>
    <message>
        <source>The same seed gives the same stars. By default, 1.</source>
        <translation>相同的种子生成相同的恒星。默认为 1。</translation>
    </message>
    <message>
        <source>Example: starwright-cli brush my.galaxy erase --path &quot;0,9000;4000,15000&quot; --radius 800</source>
        <translation>示例：starwright-cli brush my.galaxy erase --path &quot;0,9000;4000,15000&quot; --radius 800</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a sector of the grid. Write it like &quot;#2-3 (1-0)&quot;.</source>
        <translation>“%1”不是网格中的星区。请写成“#2-3 (1-0)”的形式。</translation>
    </message>
    <message>
        <source>Give either --marker or --no-marker.</source>
        <translation>请指定 --marker 或 --no-marker，二者选一。</translation>
    </message>
    <message>
        <source>Change the grid, sector names, the marker, forced labels and bookmarks.</source>
        <translation>更改网格、星区名称、标记、常显标注和书签。</translation>
    </message>
    <message>
        <source>Quadrants along a side of the grid.</source>
        <translation>网格每边的象限数。</translation>
    </message>
    <message>
        <source>Sectors along a side of a quadrant.</source>
        <translation>象限每边的星区数。</translation>
    </message>
    <message>
        <source>Move and size the grid to enclose the stars. Addresses change.</source>
        <translation>移动并缩放网格以包含所有恒星。地址会改变。</translation>
    </message>
    <message>
        <source>Name a sector. An empty name removes it.</source>
        <translation>为星区命名。名称为空则移除名称。</translation>
    </message>
    <message>
        <source>Put the &quot;you are here&quot; marker on a star.</source>
        <translation>将“当前位置”标记放到一颗恒星上。</translation>
    </message>
    <message>
        <source>Remove the marker.</source>
        <translation>移除标记。</translation>
    </message>
    <message>
        <source>Always show this star&apos;s name.</source>
        <translation>始终显示此恒星的名称。</translation>
    </message>
    <message>
        <source>Leave this star&apos;s label to the map again.</source>
        <translation>恢复由地图决定是否显示此恒星的标注。</translation>
    </message>
    <message>
        <source>Bookmark a close view of a star.</source>
        <translation>将恒星的近景添加为书签。</translation>
    </message>
    <message>
        <source>Remove a bookmark.</source>
        <translation>移除书签。</translation>
    </message>
    <message>
        <source>Example: starwright-cli chart my.galaxy --marker Haven --name-sector &quot;#2-3 (1-0)=The Reach&quot;</source>
        <translation>示例：starwright-cli chart my.galaxy --marker Haven --name-sector &quot;#2-3 (1-0)=The Reach&quot;</translation>
    </message>
    <message>
        <source>--fix takes all or one of %1, not &quot;%2&quot;.</source>
        <translation>--fix 的值应为 all 或 %1 之一，而非“%2”。</translation>
    </message>
    <message>
        <source>Broken rules: %1 of %2. Problems: %3.</source>
        <translation>未通过的规则：%1 条，共 %2 条。问题：%3 个。</translation>
    </message>
    <message>
        <source>Test the design rules, and look for problems.</source>
        <translation>检验设计规则并查找问题。</translation>
    </message>
    <message>
        <source>Print the findings as JSON.</source>
        <translation>以 JSON 输出检查结果。</translation>
    </message>
    <message>
        <source>Fail on any problem too, and not only on a broken rule.</source>
        <translation>除规则未通过外，存在任何问题也视为失败。</translation>
    </message>
    <message>
        <source>First fix the problems of a kind, and save: all, or one of %1.</source>
        <translation>先修复某类问题并保存：all，或 %1 之一。</translation>
    </message>
    <message>
        <source>Its exit code is 3 if a rule is broken. Make rules with the command rule.</source>
        <translation>有规则未通过时，退出码为 3。可用 rule 命令创建规则。</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Makes, reads and changes Starwright&apos;s .galaxy files.</source>
        <translation>创建、读取和修改 Starwright 的 .galaxy 文件。</translation>
    </message>
    <message>
        <source>For a command&apos;s options: starwright-cli COMMAND --help
Exit codes: 0 done; 1 failed, with nothing changed; 2 wrong usage; 3 the answer is no.</source>
        <translation>查看命令的选项：starwright-cli COMMAND --help
退出码：0 完成；1 失败，未作更改；2 用法错误；3 结果为否。</translation>
    </message>
    <message>
        <source>%1. See &quot;starwright-cli %2&quot;.</source>
        <translation>%1。请参阅“starwright-cli %2”。</translation>
    </message>
    <message>
        <source>Name a command.

%1</source>
        <translation>请指定命令。

%1</translation>
    </message>
    <message>
        <source>Standard output is closed, so there is nowhere to write the result.</source>
        <translation>标准输出已关闭，无处写入结果。</translation>
    </message>
    <message>
        <source>Writing to standard output failed: %1.</source>
        <translation>写入标准输出失败：%1。</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Copy stars, within a galaxy or into another, and print the new ids.</source>
        <translation>在星系内复制恒星或复制到另一星系，并输出新 id。</translation>
    </message>
    <message>
        <source>The galaxy that gets the copies, if not FILE itself.</source>
        <translation>接收副本的星系，默认为 FILE 本身。</translation>
    </message>
    <message>
        <source>How far to move the copies, in light years.</source>
        <translation>副本的移动距离，单位为光年。</translation>
    </message>
    <message>
        <source>Example: starwright-cli copy canon.galaxy --where &quot;pinned&quot; --into my.galaxy --offset 100,0,0</source>
        <translation>示例：starwright-cli copy canon.galaxy --where &quot;pinned&quot; --into my.galaxy --offset 100,0,0</translation>
    </message>
    <message>
        <source>Delete the stars that match a query.</source>
        <translation>删除匹配查询的恒星。</translation>
    </message>
    <message>
        <source>Example: starwright-cli delete my.galaxy --where &quot;class = M and not station&quot;</source>
        <translation>示例：starwright-cli delete my.galaxy --where &quot;class = M and not station&quot;</translation>
    </message>
    <message>
        <source>... and %1 more. &quot;starwright-cli diff --all&quot; lists them all.</source>
        <translation>…另有 %1 项。“starwright-cli diff --all”可全部列出。</translation>
    </message>
    <message>
        <source>The galaxies are unrelated, so one id may mean two different stars.</source>
        <translation>两个星系并不同源，同一 id 可能指不同的恒星。</translation>
    </message>
    <message>
        <source>The merge is not finished.</source>
        <translation>合并尚未完成。</translation>
    </message>
    <message>
        <source>Tell how one galaxy differs from another.</source>
        <translation>显示两个星系的差异。</translation>
    </message>
    <message>
        <source>The .galaxy file before.</source>
        <translation>更改前的 .galaxy 文件。</translation>
    </message>
    <message>
        <source>The .galaxy file after.</source>
        <translation>更改后的 .galaxy 文件。</translation>
    </message>
    <message>
        <source>List at most this many details. The default is %1.</source>
        <translation>最多列出的明细数。默认为 %1。</translation>
    </message>
    <message>
        <source>List every detail.</source>
        <translation>列出所有明细。</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>输出 JSON。</translation>
    </message>
    <message>
        <source>Example: starwright-cli diff monday.galaxy friday.galaxy</source>
        <translation>示例：starwright-cli diff monday.galaxy friday.galaxy</translation>
    </message>
    <message>
        <source>What &quot;git diff&quot; runs after git-setup.</source>
        <translation>执行 git-setup 后，“git diff”所运行的命令。</translation>
    </message>
    <message>
        <source>Those that git gives a diff driver.</source>
        <translation>git 传给 diff 驱动程序的参数。</translation>
    </message>
    <message>
        <source>Print a galaxy as lines, which &quot;git log -p&quot; compares.</source>
        <translation>将星系输出为文本行，供“git log -p”比较。</translation>
    </message>
    <message>
        <source>No drive has been saved.</source>
        <translation>尚未保存任何引擎。</translation>
    </message>
    <message>
        <source>--kind takes jump, gravity or lanes.</source>
        <translation>--kind 的值应为 jump、gravity 或 lanes。</translation>
    </message>
    <message>
        <source>To save a drive, give its name, and neither --rename nor --remove.</source>
        <translation>要保存引擎，请指定其名称，且不要使用 --rename 或 --remove。</translation>
    </message>
    <message>
        <source>List, save, rename or remove drives.</source>
        <translation>列出、保存、重命名或移除引擎。</translation>
    </message>
    <message>
        <source>The drive. Without it, all are listed.</source>
        <translation>引擎。省略则列出全部。</translation>
    </message>
    <message>
        <source>jump, the default, gravity or lanes.</source>
        <translation>jump（默认）、gravity 或 lanes。</translation>
    </message>
    <message>
        <source>The range of a jump or gravity drive, in light years.</source>
        <translation>跳跃引擎或引力引擎的航程，单位为光年。</translation>
    </message>
    <message>
        <source>Let it use wormholes, as a new drive does.</source>
        <translation>允许使用虫洞，新引擎默认如此。</translation>
    </message>
    <message>
        <source>Keep it out of wormholes.</source>
        <translation>禁止使用虫洞。</translation>
    </message>
    <message>
        <source>Rename the drive.</source>
        <translation>重命名引擎。</translation>
    </message>
    <message>
        <source>Remove the drive. Its routes keep its kind and range.</source>
        <translation>移除引擎。使用它的航线会保留其类型和航程。</translation>
    </message>
    <message>
        <source>Example: starwright-cli drive my.galaxy Starter --kind jump --range 12
Saved routes follow each change to their drive.</source>
        <translation>示例：starwright-cli drive my.galaxy Starter --kind jump --range 12
已保存的航线会随其引擎的更改而更新。</translation>
    </message>
    <message>
        <source>Print the stars that share a name, in any case, as CSV.</source>
        <translation>以 CSV 输出重名的恒星，不区分大小写。</translation>
    </message>
    <message>
        <source>Instead, put a number after the name of all but one in each group.</source>
        <translation>改为在名称后添加编号，每组保留一个原名。</translation>
    </message>
    <message>
        <source>Set fields of the stars that match a query.</source>
        <translation>设置匹配查询的恒星的字段。</translation>
    </message>
    <message>
        <source>Example: starwright-cli edit my.galaxy --where &quot;id = 82&quot; --set name=Haven station=true</source>
        <translation>示例：starwright-cli edit my.galaxy --where &quot;id = 82&quot; --set name=Haven station=true</translation>
    </message>
    <message>
        <source>By default, the path&apos;s extension decides.</source>
        <translation>默认由路径的扩展名决定。</translation>
    </message>
    <message>
        <source>Which stars, as a query. By default, all.</source>
        <translation>用查询指定恒星。默认为全部。</translation>
    </message>
    <message>
        <source>Which fields follow the id. By default, all.</source>
        <translation>id 之后的字段。默认为全部。</translation>
    </message>
    <message>
        <source>Which way the axes point. By default, as the format has them.</source>
        <translation>坐标轴的方向。默认由格式决定。</translation>
    </message>
    <message>
        <source>The unit of positions: %1.</source>
        <translation>位置的单位：%1。</translation>
    </message>
    <message>
        <source>Multiplies every position.</source>
        <translation>所有位置乘以此值。</translation>
    </message>
    <message>
        <source>What becomes 0,0,0: a point in light years, or where a star is.</source>
        <translation>作为 0,0,0 的位置：以光年表示的点，或某颗恒星的位置。</translation>
    </message>
    <message>
        <source>Write a folder, with a file for each sector and an index.</source>
        <translation>写入文件夹，每个星区一个文件，并附索引。</translation>
    </message>
    <message>
        <source>Write the notes and the private fields too.</source>
        <translation>同时写入备注和私有字段。</translation>
    </message>
    <message>
        <source>A setting of the format.</source>
        <translation>格式的一项设置。</translation>
    </message>
    <message>
        <source>  --set %1: %2</source>
        <translation>  --set %1：%2</translation>
    </message>
    <message>
        <source>Formats:
%1
Axes:
%2</source>
        <translation>格式：
%1
坐标轴：
%2</translation>
    </message>
    <message>
        <source>OUT is missing. Give a path to write to, or --preset.</source>
        <translation>缺少 OUT。请指定写入路径或 --preset。</translation>
    </message>
    <message>
        <source>--agree is for a preset&apos;s own path, so leave out OUT.</source>
        <translation>--agree 用于预设自身的路径，请省略 OUT。</translation>
    </message>
    <message>
        <source>The preset &quot;%1&quot; would write %2, which is outside the galaxy&apos;s folder, hidden, or a file of another kind. Nothing was exported. If that path is right, add --agree, or give OUT.</source>
        <translation>预设“%1”将写入 %2，但该路径位于星系文件夹之外、被隐藏，或是其他类型的文件。未导出任何内容。若路径无误，请加上 --agree，或指定 OUT。</translation>
    </message>
    <message>
        <source>The file or folder to write. By default, the preset&apos;s.</source>
        <translation>要写入的文件或文件夹。默认使用预设中的路径。</translation>
    </message>
    <message>
        <source>Start from a preset of the galaxy, or from Godot, Unity or Unreal.</source>
        <translation>以星系的某个预设或 Godot、Unity、Unreal 为基础。</translation>
    </message>
    <message>
        <source>Let the preset write to its path, now and from now on.</source>
        <translation>允许预设在本次及今后写入其路径。</translation>
    </message>
    <message>
        <source>Write stars to a file for a game or a spreadsheet.</source>
        <translation>将恒星写入文件，供游戏或电子表格使用。</translation>
    </message>
    <message>
        <source>%1
Example: starwright-cli export my.galaxy ports.json --where station</source>
        <translation>%1
示例：starwright-cli export my.galaxy ports.json --where station</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>首都</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Reach (ly)</source>
        <translation>可达范围（ly）</translation>
    </message>
    <message>
        <source>Naming style</source>
        <translation>命名风格</translation>
    </message>
    <message>
        <source>Give the faction&apos;s NAME after the file.</source>
        <translation>请在文件之后指定势力的 NAME。</translation>
    </message>
    <message>
        <source>Give either --remove or the settings to change.</source>
        <translation>请指定 --remove 或要更改的设置，二者选一。</translation>
    </message>
    <message>
        <source>Give either --capital or --no-capital.</source>
        <translation>请指定 --capital 或 --no-capital，二者选一。</translation>
    </message>
    <message>
        <source>List the factions, or add, change or remove one.</source>
        <translation>列出势力，或添加、更改、移除势力。</translation>
    </message>
    <message>
        <source>The faction, which is added if it is new. Without it, all are listed.</source>
        <translation>势力，不存在则添加。省略则列出全部。</translation>
    </message>
    <message>
        <source>Its colour. A new faction gets one that no other has.</source>
        <translation>势力的颜色。新势力会获得未被使用的颜色。</translation>
    </message>
    <message>
        <source>The star from which its territory grows.</source>
        <translation>领土由此恒星向外扩张。</translation>
    </message>
    <message>
        <source>Leave it without a capital.</source>
        <translation>不设首都。</translation>
    </message>
    <message>
        <source>The style in which its stars are named. An empty one removes it.</source>
        <translation>其恒星的命名风格。留空则移除。</translation>
    </message>
    <message>
        <source>Its pull on stars that others reach too. By default, 1.</source>
        <translation>对其他势力也可达的恒星的争夺力。默认为 1。</translation>
    </message>
    <message>
        <source>How far from the capital it claims stars, or &quot;none&quot; for no limit.</source>
        <translation>占有恒星时距首都的最远距离，“none”表示不限。</translation>
    </message>
    <message>
        <source>A new name, which its stars and saved filters follow.</source>
        <translation>新名称，其恒星和已保存的筛选器会随之更新。</translation>
    </message>
    <message>
        <source>Remove it, and leave its stars unclaimed.</source>
        <translation>移除势力，其恒星变为无主。</translation>
    </message>
    <message>
        <source>Example: starwright-cli faction my.galaxy &quot;Outer League&quot; --capital Haven --reach 12000</source>
        <translation>示例：starwright-cli faction my.galaxy &quot;Outer League&quot; --capital Haven --reach 12000</translation>
    </message>
    <message>
        <source>The galaxy has no custom fields. Define one with: field FILE NAME --type TYPE</source>
        <translation>此星系没有自定义字段。定义方法：field FILE NAME --type TYPE</translation>
    </message>
    <message>
        <source>%1 takes a number, or none.</source>
        <translation>%1 的值应为数字或 none。</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; has no choice &quot;%2&quot;.</source>
        <translation>字段“%1”没有选项“%2”。</translation>
    </message>
    <message>
        <source>Give either --private or --public.</source>
        <translation>请指定 --private 或 --public，二者选一。</translation>
    </message>
    <message>
        <source>--remove takes no options that define a field.</source>
        <translation>--remove 不能与定义字段的选项同用。</translation>
    </message>
    <message>
        <source>Give the NAME of the field.</source>
        <translation>请指定字段的 NAME。</translation>
    </message>
    <message>
        <source>Define, change, remove or list custom fields.</source>
        <translation>定义、更改、移除或列出自定义字段。</translation>
    </message>
    <message>
        <source>The field. Without one, all are listed.</source>
        <translation>字段。省略则列出全部。</translation>
    </message>
    <message>
        <source>text, integer, number, boolean, choice, color or star. A new field needs it.</source>
        <translation>text、integer、number、boolean、choice、color 或 star。新字段必填。</translation>
    </message>
    <message>
        <source>The least integer or number, or none.</source>
        <translation>整数或数字的最小值，或 none。</translation>
    </message>
    <message>
        <source>The greatest integer or number, or none.</source>
        <translation>整数或数字的最大值，或 none。</translation>
    </message>
    <message>
        <source>What a choice can be.</source>
        <translation>可用的选项。</translation>
    </message>
    <message>
        <source>The value of new stars, and of all stars in a new field.</source>
        <translation>新恒星的值；新建字段时也是所有恒星的值。</translation>
    </message>
    <message>
        <source>Leave the field out of exports.</source>
        <translation>导出时不包含此字段。</translation>
    </message>
    <message>
        <source>Export the field. This is the default.</source>
        <translation>导出此字段。默认如此。</translation>
    </message>
    <message>
        <source>What the field means. The editor shows it as a tooltip.</source>
        <translation>字段的含义。编辑器会将其显示为工具提示。</translation>
    </message>
    <message>
        <source>Give the field another name.</source>
        <translation>重命名字段。</translation>
    </message>
    <message>
        <source>Rename a choice on every star. May be repeated.</source>
        <translation>在所有恒星上重命名某个选项。可重复使用。</translation>
    </message>
    <message>
        <source>Remove the field with all its values.</source>
        <translation>移除字段及其所有值。</translation>
    </message>
    <message>
        <source>Example: starwright-cli field my.galaxy security --type number --min 0 --max 1 --default 0.5</source>
        <translation>示例：starwright-cli field my.galaxy security --type number --min 0 --max 1 --default 0.5</translation>
    </message>
    <message>
        <source>No filter has been saved.</source>
        <translation>尚未保存任何筛选器。</translation>
    </message>
    <message>
        <source>List, save, rename or delete saved filters.</source>
        <translation>列出、保存、重命名或删除已保存的筛选器。</translation>
    </message>
    <message>
        <source>The filter. Alone, it prints the filter&apos;s query; without it, all are listed.</source>
        <translation>筛选器。单独指定则输出其查询；省略则列出全部。</translation>
    </message>
    <message>
        <source>Save this query, in place of any of that name.</source>
        <translation>保存此查询，并替换同名项。</translation>
    </message>
    <message>
        <source>Rename the filter. Queries in the file that use it follow.</source>
        <translation>重命名筛选器。文件中用到它的查询会随之更新。</translation>
    </message>
    <message>
        <source>Delete the filter, unless another uses it.</source>
        <translation>删除筛选器，除非有其他筛选器用到它。</translation>
    </message>
    <message>
        <source>Example: starwright-cli filter my.galaxy Ports --where &quot;station and habitable &gt; 0&quot;
Any query can then use filter(Ports).</source>
        <translation>示例：starwright-cli filter my.galaxy Ports --where &quot;station and habitable &gt; 0&quot;
之后任何查询都可使用 filter(Ports)。</translation>
    </message>
    <message>
        <source>The rule &quot;%1&quot; holds: %2</source>
        <translation>规则“%1”通过：%2</translation>
    </message>
    <message>
        <source>The rule &quot;%1&quot; is BROKEN: %2</source>
        <translation>规则“%1”未通过：%2</translation>
    </message>
    <message>
        <source>The gap is from %1 to %2.</source>
        <translation>缺口位于 %1 与 %2 之间。</translation>
    </message>
    <message>
        <source>At %1.</source>
        <translation>位于 %1。</translation>
    </message>
    <message>
        <source>%1: --fix %2</source>
        <translation>%1：--fix %2</translation>
    </message>
    <message>
        <source>This was a dry run. Nothing was saved.</source>
        <translation>本次为试运行，未保存任何内容。</translation>
    </message>
    <message>
        <source>The galaxy was saved, but not exported. %1</source>
        <translation>星系已保存，但未导出。%1</translation>
    </message>
    <message>
        <source>The .galaxy file.</source>
        <translation>.galaxy 文件。</translation>
    </message>
    <message>
        <source>Which stars, as a query. Required.</source>
        <translation>用查询指定恒星。必填。</translation>
    </message>
    <message>
        <source>--where is blank. To mean every star, write --where &quot;id &gt; 0&quot;.</source>
        <translation>--where 为空。要指定所有恒星，请写 --where &quot;id &gt; 0&quot;。</translation>
    </message>
    <message>
        <source>The fields to set. Required.</source>
        <translation>要设置的字段。必填。</translation>
    </message>
    <message>
        <source>Tell what would happen, and save nothing.</source>
        <translation>仅显示将发生的更改，不保存。</translation>
    </message>
    <message>
        <source>Replace the file if it exists.</source>
        <translation>若文件已存在则替换。</translation>
    </message>
    <message>
        <source>%1: The file exists. Pass --force to replace it.</source>
        <translation>%1：文件已存在。使用 --force 可替换。</translation>
    </message>
    <message numerus="yes">
        <source>Generated %Ln star(s).</source>
        <translation>
            <numerusform>已生成 %Ln 颗恒星。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2 %3</source>
        <translation>%1 至 %2 %3</translation>
    </message>
    <message>
        <source>Presets:
%1
Keys for --set:
%2
Example: starwright-cli generate my.galaxy --stars 50000 --seed 7 --set arms=4</source>
        <translation>预设：
%1
--set 可用的键：
%2
示例：starwright-cli generate my.galaxy --stars 50000 --seed 7 --set arms=4</translation>
    </message>
    <message>
        <source>Make a new galaxy.</source>
        <translation>新建星系。</translation>
    </message>
    <message>
        <source>The .galaxy file to write.</source>
        <translation>要写入的 .galaxy 文件。</translation>
    </message>
    <message>
        <source>How many stars.</source>
        <translation>恒星数量。</translation>
    </message>
    <message>
        <source>The same seed and settings give the same galaxy.</source>
        <translation>相同的种子和设置生成相同的星系。</translation>
    </message>
    <message>
        <source>The shape. Alone, it also picks the preset of that name.</source>
        <translation>形状。单独指定时还会选用同名预设。</translation>
    </message>
    <message>
        <source>The settings to start from. By default, the first below.</source>
        <translation>作为基础的设置。默认为下列第一项。</translation>
    </message>
    <message>
        <source>Change one setting. May be repeated.</source>
        <translation>更改一项设置。可重复使用。</translation>
    </message>
    <message>
        <source>Use at most this many threads.</source>
        <translation>最多使用的线程数。</translation>
    </message>
    <message>
        <source>Make git compare and merge the galaxies of a repository.</source>
        <translation>让 git 能比较和合并仓库中的星系。</translation>
    </message>
    <message>
        <source>Any folder of the repository. The default is the current one.</source>
        <translation>仓库中的任一文件夹。默认为当前文件夹。</translation>
    </message>
    <message>
        <source>It adds a line to .gitattributes, and two drivers to the repository&apos;s own configuration.</source>
        <translation>会向 .gitattributes 添加一行，并向仓库自身的配置添加两个驱动程序。</translation>
    </message>
    <message>
        <source>%1 takes %2 or %3.</source>
        <translation>%1 的值应为 %2 或 %3。</translation>
    </message>
    <message>
        <source>Give either --out NEW.galaxy or --into FILE.</source>
        <translation>请指定 --out NEW.galaxy 或 --into FILE，二者选一。</translation>
    </message>
    <message>
        <source>Formats:
%1
Example: starwright-cli import canon.csv --out my.galaxy --map name=Title --unit pc</source>
        <translation>格式：
%1
示例：starwright-cli import canon.csv --out my.galaxy --map name=Title --unit pc</translation>
    </message>
    <message>
        <source>Read stars, lanes and stations from sheets or catalogues.</source>
        <translation>从工作表或星表读取恒星、航道和空间站。</translation>
    </message>
    <message>
        <source>The tables or XML files to read, or folders of them.</source>
        <translation>要读取的表格或 XML 文件，或其所在的文件夹。</translation>
    </message>
    <message>
        <source>Make a new galaxy of the stars.</source>
        <translation>用这些恒星新建星系。</translation>
    </message>
    <message>
        <source>Add the stars, lanes and stations to this galaxy.</source>
        <translation>将恒星、航道和空间站添加到此星系。</translation>
    </message>
    <message>
        <source>The format of the files. By default, each extension and header decides.</source>
        <translation>文件的格式。默认由各自的扩展名和表头决定。</translation>
    </message>
    <message>
        <source>Fill a field, or ra, dec, distance or parallax, from the column with this heading or number. For lanes and stations: from, to, star, or such as station.name. May be repeated.</source>
        <translation>用此标题或序号的列填充字段，或 ra、dec、distance、parallax。航道和空间站可用：from、to、star 或 station.name 等。可重复使用。</translation>
    </message>
    <message>
        <source>Do not read the column with this heading or number. May be repeated.</source>
        <translation>不读取此标题或序号的列。可重复使用。</translation>
    </message>
    <message>
        <source>Make a custom field of this type from a column. May be repeated.</source>
        <translation>由某列创建此类型的自定义字段。可重复使用。</translation>
    </message>
    <message>
        <source>Leave out the other columns, which would become custom fields.</source>
        <translation>忽略其余的列，否则它们会成为自定义字段。</translation>
    </message>
    <message>
        <source>The unit of length: %1.</source>
        <translation>长度单位：%1。</translation>
    </message>
    <message>
        <source>Multiply every position by this.</source>
        <translation>所有位置乘以此值。</translation>
    </message>
    <message>
        <source>The tables&apos; axes: galactic or equatorial.</source>
        <translation>表格的坐标轴：galactic 或 equatorial。</translation>
    </message>
    <message>
        <source>Such as windows-1252. By default UTF-8, or what a byte order mark says.</source>
        <translation>如 windows-1252。默认为 UTF-8，或由字节顺序标记决定。</translation>
    </message>
    <message>
        <source>Settle numbers like 1,234: point or comma.</source>
        <translation>指定 1,234 这类数字的小数点：point 或 comma。</translation>
    </message>
    <message>
        <source>Leave out and report the rows that cannot be read.</source>
        <translation>跳过并报告无法读取的行。</translation>
    </message>
    <message>
        <source>With a station</source>
        <translation>有空间站</translation>
    </message>
    <message>
        <source>%1 ly a side, centred on (%2, %3)</source>
        <translation>边长 %1 ly，中心位于 (%2, %3)</translation>
    </message>
    <message>
        <source>Quadrants</source>
        <translation>象限</translation>
    </message>
    <message>
        <source>%1 by %1, each of %2 by %2 sectors</source>
        <translation>%1 × %1，各含 %2 × %2 个星区</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>标识</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>修订版本</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Factions</source>
        <translation>势力</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>筛选器</translation>
    </message>
    <message>
        <source>Drives</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>航线</translation>
    </message>
    <message>
        <source>Print a galaxy&apos;s totals, grid, recipe, fields, factions and filters.</source>
        <translation>输出星系的总计、网格、配方、字段、势力和筛选器。</translation>
    </message>
    <message>
        <source>--cut removes whatever joins the stars. It goes without --one-way and --wormhole.</source>
        <translation>--cut 会移除两颗恒星间的任何连接，不能与 --one-way 或 --wormhole 同用。</translation>
    </message>
    <message>
        <source>Draw or cut the lane between two stars.</source>
        <translation>绘制或切断两颗恒星间的航道。</translation>
    </message>
    <message>
        <source>A star&apos;s name, or id:N.</source>
        <translation>恒星的名称，或 id:N。</translation>
    </message>
    <message>
        <source>The other star.</source>
        <translation>另一颗恒星。</translation>
    </message>
    <message>
        <source>It leads only from FROM to TO.</source>
        <translation>仅从 FROM 通往 TO。</translation>
    </message>
    <message>
        <source>Make it a wormhole, which any drive may use.</source>
        <translation>设为虫洞，任何引擎均可使用。</translation>
    </message>
    <message>
        <source>Cut the lane instead.</source>
        <translation>改为切断航道。</translation>
    </message>
    <message>
        <source>Example: starwright-cli lane my.galaxy Sol Haven --wormhole --one-way</source>
        <translation>示例：starwright-cli lane my.galaxy Sol Haven --wormhole --one-way</translation>
    </message>
    <message>
        <source>--max-length must be above 0. Leave it out for no limit.</source>
        <translation>--max-length 必须大于 0。省略则不限。</translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln island(s).</source>
        <translation>
            <numerusform>找到 %Ln 个孤岛。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln star(s) with no lane.</source>
        <translation>
            <numerusform>找到 %Ln 颗没有航道的恒星。</numerusform>
        </translation>
    </message>
    <message>
        <source>One-way lanes divide them into %1 parts with no way there and back. --join mends that.</source>
        <translation>单向航道将它们分成 %1 个无法相互往返的部分。可用 --join 修复。</translation>
    </message>
    <message>
        <source>Give only one of --clear, --join, --islands and the options of a new network.</source>
        <translation>--clear、--join、--islands 和新建网络的选项只能选其一。</translation>
    </message>
    <message>
        <source>Generate or clear a network of lanes, or list or join its islands.</source>
        <translation>生成或清除航道网络，或列出、连接其中的孤岛。</translation>
    </message>
    <message>
        <source>Among which stars, as a query. By default, all.</source>
        <translation>用查询指定涉及的恒星。默认为全部。</translation>
    </message>
    <message>
        <source>From 0, for the fewest lanes, to 1. By default, 0.4.</source>
        <translation>从 0（航道最少）到 1。默认为 0.4。</translation>
    </message>
    <message>
        <source>The greatest length of a lane.</source>
        <translation>航道的最大长度。</translation>
    </message>
    <message>
        <source>Join every star to every other, even past the greatest length.</source>
        <translation>使所有恒星相互连通，即使超出最大长度。</translation>
    </message>
    <message>
        <source>Let no lanes cross as seen from above, even in a thick galaxy.</source>
        <translation>俯视时航道互不交叉，即使星系很厚。</translation>
    </message>
    <message>
        <source>Chooses among the possible lanes. By default, 1.</source>
        <translation>决定从候选航道中选用哪些。默认为 1。</translation>
    </message>
    <message>
        <source>Remove the generated lanes instead.</source>
        <translation>改为移除生成的航道。</translation>
    </message>
    <message>
        <source>Only join the islands and lone stars, by the shortest lanes.</source>
        <translation>仅用最短的航道连接孤岛和孤立恒星。</translation>
    </message>
    <message>
        <source>Only list the islands, as CSV.</source>
        <translation>仅以 CSV 列出孤岛。</translation>
    </message>
    <message>
        <source>Example: starwright-cli lanes my.galaxy --density 0.5 --max-length 800 --connected</source>
        <translation>示例：starwright-cli lanes my.galaxy --density 0.5 --max-length 800 --connected</translation>
    </message>
    <message>
        <source>Give --ours or --theirs, not both.</source>
        <translation>--ours 和 --theirs 不能同时指定。</translation>
    </message>
    <message>
        <source>--take needs ours=KEY or theirs=KEY.</source>
        <translation>--take 需要 ours=KEY 或 theirs=KEY。</translation>
    </message>
    <message>
        <source>--take: No conflict has the key &quot;%1&quot;. Nothing was changed.</source>
        <translation>--take：没有键为“%1”的冲突。未作任何更改。</translation>
    </message>
    <message>
        <source>Conflict: %1 [%2]</source>
        <translation>冲突：%1 [%2]</translation>
    </message>
    <message>
        <source>Ours wins: %1 [%2]</source>
        <translation>采用我方：%1 [%2]</translation>
    </message>
    <message>
        <source>Theirs wins: %1 [%2]</source>
        <translation>采用对方：%1 [%2]</translation>
    </message>
    <message>
        <source>  base:   %1
  ours:   %2
  theirs: %3
</source>
        <translation>  祖先：%1
  我方：%2
  对方：%3
</translation>
    </message>
    <message>
        <source>... and %1 more.</source>
        <translation>…另有 %1 项。</translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln conflict(s). Nothing was changed.</source>
        <translation>
            <numerusform>发现 %Ln 处冲突。未作任何更改。</numerusform>
        </translation>
    </message>
    <message>
        <source>Pass --ours or --theirs to say which side wins, or --take SIDE=KEY for each.</source>
        <translation>请用 --ours 或 --theirs 指定采用哪一方，或用 --take SIDE=KEY 逐个指定。</translation>
    </message>
    <message>
        <source>To settle them, run these in the repository&apos;s top folder:
  git cat-file blob &quot;:1:%1&quot; &gt; base.tmp
  git cat-file blob &quot;:3:%1&quot; &gt; theirs.tmp
  starwright-cli merge base.tmp &quot;%1&quot; theirs.tmp --ours   (or --theirs, or --take SIDE=KEY)
  git add &quot;%1&quot;</source>
        <translation>要解决冲突，请在仓库的根文件夹中运行：
  git cat-file blob &quot;:1:%1&quot; &gt; base.tmp
  git cat-file blob &quot;:3:%1&quot; &gt; theirs.tmp
  starwright-cli merge base.tmp &quot;%1&quot; theirs.tmp --ours   (or --theirs, or --take SIDE=KEY)
  git add &quot;%1&quot;</translation>
    </message>
    <message>
        <source>The base is empty, as when both sides added the file. Without a version that both were copied from, nothing tells who changed what. Keep one of the two, or merge them with such a version as the base.</source>
        <translation>共同祖先为空，例如双方各自添加了此文件。没有双方共同的来源版本，就无法判断谁改了什么。请保留其中一个，或以这样的版本为共同祖先进行合并。</translation>
    </message>
    <message>
        <source>There was nothing to merge.</source>
        <translation>没有可合并的内容。</translation>
    </message>
    <message>
        <source>Merged: %1.</source>
        <translation>已合并：%1。</translation>
    </message>
    <message>
        <source>Another program has added tables or columns to their file. Those are not merged: any in our file stay as they are.</source>
        <translation>其他程序向对方文件添加了表格或列。这些不会合并：我方文件中的此类内容保持不变。</translation>
    </message>
    <message>
        <source>Bring the changes in another copy of a galaxy into ours.</source>
        <translation>将星系另一副本中的更改并入我方。</translation>
    </message>
    <message>
        <source>The version that both were copied from.</source>
        <translation>双方共同的来源版本。</translation>
    </message>
    <message>
        <source>Our version, which gets the result.</source>
        <translation>我方版本，结果将写入其中。</translation>
    </message>
    <message>
        <source>Their version.</source>
        <translation>对方版本。</translation>
    </message>
    <message>
        <source>Ours wins every conflict. Their other changes still come in.</source>
        <translation>所有冲突均采用我方。对方的其他更改仍会并入。</translation>
    </message>
    <message>
        <source>Theirs wins every conflict. Our other changes stay.</source>
        <translation>所有冲突均采用对方。我方的其他更改保留。</translation>
    </message>
    <message>
        <source>Settle one conflict, as in theirs=star/12/name.</source>
        <translation>解决一处冲突，如 theirs=star/12/name。</translation>
    </message>
    <message>
        <source>The file&apos;s path in the repository, when git runs the merge.</source>
        <translation>由 git 运行合并时，文件在仓库中的路径。</translation>
    </message>
    <message>
        <source>With a conflict that is not settled, it lists them all, changes nothing and exits with 3.</source>
        <translation>若有未解决的冲突，则全部列出，不作更改，退出码为 3。</translation>
    </message>
    <message>
        <source>--axis takes x, y or z.</source>
        <translation>--axis 的值应为 x、y 或 z。</translation>
    </message>
    <message>
        <source>Give --by, --rotate or --scale.</source>
        <translation>请指定 --by、--rotate 或 --scale。</translation>
    </message>
    <message>
        <source>Move, rotate or scale the stars that match a query.</source>
        <translation>移动、旋转或缩放匹配查询的恒星。</translation>
    </message>
    <message>
        <source>How far to move them, in light years.</source>
        <translation>移动距离，单位为光年。</translation>
    </message>
    <message>
        <source>How far to turn them, anticlockwise as seen from above.</source>
        <translation>旋转角度，俯视时为逆时针方向。</translation>
    </message>
    <message>
        <source>The axis to turn them round, in place of z.</source>
        <translation>旋转轴，默认为 z。</translation>
    </message>
    <message>
        <source>The factor by which to spread them, or X,Y,Z for one on each axis.</source>
        <translation>缩放倍数，或用 X,Y,Z 分别指定各轴的倍数。</translation>
    </message>
    <message>
        <source>What stays in place as they turn and spread. By default, their centre.</source>
        <translation>旋转和缩放时的不动点。默认为这些恒星的中心。</translation>
    </message>
    <message>
        <source>The stars are scaled first, then turned, then moved.
Example: starwright-cli move my.galaxy --where &quot;within(500, id:82)&quot; --rotate 90 --by 0,0,25</source>
        <translation>恒星先缩放，再旋转，最后移动。
示例：starwright-cli move my.galaxy --where &quot;within(500, id:82)&quot; --rotate 90 --by 0,0,25</translation>
    </message>
    <message>
        <source>agreed</source>
        <translation>已允许</translation>
    </message>
    <message>
        <source>not agreed</source>
        <translation>未允许</translation>
    </message>
    <message>
        <source>ready-made</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>A new preset needs --path, or --from.</source>
        <translation>新预设需要 --path 或 --from。</translation>
    </message>
    <message>
        <source>Where it writes. It is stored relative to the galaxy&apos;s folder.</source>
        <translation>写入位置。保存为相对于星系文件夹的路径。</translation>
    </message>
    <message>
        <source>Start from another preset, such as Godot, Unity or Unreal.</source>
        <translation>以另一预设为基础，如 Godot、Unity 或 Unreal。</translation>
    </message>
    <message>
        <source>Start afresh, and not from what the preset has.</source>
        <translation>从头设置，不沿用预设的现有内容。</translation>
    </message>
    <message>
        <source>Export whenever the galaxy is saved.</source>
        <translation>每次保存星系时导出。</translation>
    </message>
    <message>
        <source>Stop doing so.</source>
        <translation>不再在保存时导出。</translation>
    </message>
    <message>
        <source>The preset. Alone, it is shown; without it, all are.</source>
        <translation>预设。单独指定则显示该预设；省略则显示全部。</translation>
    </message>
    <message>
        <source>Remove the preset.</source>
        <translation>移除预设。</translation>
    </message>
    <message>
        <source>List, save or remove export presets.</source>
        <translation>列出、保存或移除导出预设。</translation>
    </message>
    <message>
        <source>%1
Example: starwright-cli preset my.galaxy Game --from Godot --path game/galaxy.json --on-save</source>
        <translation>%1
示例：starwright-cli preset my.galaxy Game --from Godot --path game/galaxy.json --on-save</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation>%1：%2%</translation>
    </message>
    <message>
        <source>Fields: %1, and the galaxy&apos;s own (see the command field)
Operators: = != &lt; &lt;= &gt; &gt;= in and or not, brackets, and ~ for a pattern with * and ?

Example: starwright-cli query my.galaxy &quot;station and class in (G, K)&quot; --fields id,name</source>
        <translation>字段：%1，以及星系的自定义字段（见 field 命令）
运算符：= != &lt; &lt;= &gt; &gt;= in and or not、括号，以及 ~（匹配含 * 和 ? 的模式）

示例：starwright-cli query my.galaxy &quot;station and class in (G, K)&quot; --fields id,name</translation>
    </message>
    <message>
        <source>Print the stars that match a query, as CSV.</source>
        <translation>以 CSV 输出匹配查询的恒星。</translation>
    </message>
    <message>
        <source>Which stars. By default, all.</source>
        <translation>指定恒星。默认为全部。</translation>
    </message>
    <message>
        <source>The columns. By default, all that are not private.</source>
        <translation>要输出的列。默认为所有非私有列。</translation>
    </message>
    <message>
        <source>The order of the stars. By default, their id.</source>
        <translation>恒星的排序依据。默认为 id。</translation>
    </message>
    <message>
        <source>Put the highest first.</source>
        <translation>降序排列。</translation>
    </message>
    <message>
        <source>Stop after this many stars.</source>
        <translation>最多输出的恒星数。</translation>
    </message>
    <message>
        <source>Print only the number of stars.</source>
        <translation>仅输出恒星数量。</translation>
    </message>
    <message>
        <source>Go no further than so many jumps.</source>
        <translation>最多跳跃的次数。</translation>
    </message>
    <message>
        <source>Print only how many stars, the start included.</source>
        <translation>仅输出恒星数量，含起点。</translation>
    </message>
    <message>
        <source>List the stars that a drive can reach from one, with their jumps.</source>
        <translation>列出引擎从某颗恒星出发可达的恒星及跳跃次数。</translation>
    </message>
    <message>
        <source>Example: starwright-cli reach my.galaxy Sol --range 12 --jumps 3</source>
        <translation>示例：starwright-cli reach my.galaxy Sol --range 12 --jumps 3</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>没有可恢复的未保存工作。</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>写入时间</translation>
    </message>
    <message>
        <source>Galaxy</source>
        <translation>星系</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>--prefer must be work or file.</source>
        <translation>--prefer 必须为 work 或 file。</translation>
    </message>
    <message>
        <source>Conflict: %1
  file: %2
  work: %3
</source>
        <translation>冲突：%1
  文件：%2
  工作：%3
</translation>
    </message>
    <message numerus="yes">
        <source>The file has changed since, with %Ln conflict(s). Nothing was changed. Pass --prefer work or --prefer file, or settle each in the editor.</source>
        <translation>
            <numerusform>文件此后已被更改，有 %Ln 处冲突。未作任何更改。请使用 --prefer work 或 --prefer file，或在编辑器中逐个解决。</numerusform>
        </translation>
    </message>
    <message>
        <source>Recovered: %1.</source>
        <translation>已恢复：%1。</translation>
    </message>
    <message>
        <source>The file has changed since, so the work was merged with it.</source>
        <translation>文件此后已被更改，因此已将工作与其合并。</translation>
    </message>
    <message>
        <source>The file is gone, so this is only the chart and the stars that the work touched. The work is kept, in case the file comes back.</source>
        <translation>文件已丢失，因此这里只有星图和该工作涉及的恒星。该工作仍会保留，以备文件找回。</translation>
    </message>
    <message>
        <source>This galaxy was never saved. Name a file for it with --out.</source>
        <translation>此星系从未保存。请用 --out 为其指定文件。</translation>
    </message>
    <message>
        <source>The file is gone. Say where it is now with --moved-to, or pass --out to save only the stars that the work touched.</source>
        <translation>文件已丢失。请用 --moved-to 指定其新位置，或用 --out 仅保存该工作涉及的恒星。</translation>
    </message>
    <message>
        <source>Give the id of the work. Without options, this command lists the ids.</source>
        <translation>请指定工作的 id。不带选项运行此命令可列出各 id。</translation>
    </message>
    <message>
        <source>There is no unsaved work with the id &quot;%1&quot;, or an editor has it open.</source>
        <translation>没有 id 为“%1”的未保存工作，或它已在编辑器中打开。</translation>
    </message>
    <message>
        <source>--discard goes with neither --out nor --dry-run.</source>
        <translation>--discard 不能与 --out 或 --dry-run 同用。</translation>
    </message>
    <message>
        <source>Discarded the unsaved work.</source>
        <translation>已丢弃未保存的工作。</translation>
    </message>
    <message>
        <source>List the work that an editor left unsaved, or save it.</source>
        <translation>列出或保存编辑器遗留的未保存工作。</translation>
    </message>
    <message>
        <source>The work to save in its galaxy&apos;s file. Without it, all are listed.</source>
        <translation>要存入其星系文件的工作。省略则列出全部。</translation>
    </message>
    <message>
        <source>Save the galaxy with the work in this file instead.</source>
        <translation>改为将星系连同该工作保存到此文件。</translation>
    </message>
    <message>
        <source>Where the galaxy&apos;s file is now, if it has been moved.</source>
        <translation>星系文件的新位置（若已移动）。</translation>
    </message>
    <message>
        <source>Which wins a conflict, if the file has changed since.</source>
        <translation>若文件此后已被更改，冲突时采用哪一方。</translation>
    </message>
    <message>
        <source>Delete the work instead.</source>
        <translation>改为删除该工作。</translation>
    </message>
    <message>
        <source>With a conflict and no --prefer, it lists them all, changes nothing and exits with 3.</source>
        <translation>若有冲突且未指定 --prefer，则全部列出，不作更改，退出码为 3。</translation>
    </message>
    <message>
        <source>FORMAT must be man, bash or zsh.</source>
        <translation>FORMAT 必须为 man、bash 或 zsh。</translation>
    </message>
    <message>
        <source>Print these commands as a man page, or as a shell&apos;s completion.</source>
        <translation>将这些命令输出为 man 手册页或 shell 补全脚本。</translation>
    </message>
    <message>
        <source>man, bash or zsh.</source>
        <translation>man、bash 或 zsh。</translation>
    </message>
    <message>
        <source>Draw stars afresh, or change their density, and keep hand work.</source>
        <translation>重新生成恒星或更改其密度，并保留手动编辑的内容。</translation>
    </message>
    <message>
        <source>Which stars; by default, all. New stars need a region of space.</source>
        <translation>指定恒星，默认为全部。生成新恒星需要指定空间区域。</translation>
    </message>
    <message>
        <source>The new seed. Without this and --density, one is chosen and told.</source>
        <translation>新的种子。若此项和 --density 均未指定，则自动选取并显示。</translation>
    </message>
    <message>
        <source>Any of stars, names, systems and stations. By default, stars, which includes the rest.</source>
        <translation>stars、names、systems、stations 中的任意项。默认为 stars，包含其余各项。</translation>
    </message>
    <message>
        <source>0.7 leaves 70% of the stars. Without --seed, nothing else changes.</source>
        <translation>0.7 表示保留 70% 的恒星。不带 --seed 时，其他内容不变。</translation>
    </message>
    <message>
        <source>Treat stars with bulk-edited values as untouched.</source>
        <translation>将批量编辑过的恒星视为未改动。</translation>
    </message>
    <message>
        <source>Let stars be generated in erased regions again. Alone, it does nothing else.</source>
        <translation>允许在已擦除的区域再次生成恒星。单独使用时不执行其他操作。</translation>
    </message>
    <message>
        <source>Pinned and locked stars never change, and values that were set by hand are kept.
Example: starwright-cli regenerate my.galaxy --where &quot;x &gt; 0 and y &gt; 0&quot; --density 0.7</source>
        <translation>已固定和已锁定的恒星不会改变，手动设置的值会保留。
示例：starwright-cli regenerate my.galaxy --where &quot;x &gt; 0 and y &gt; 0&quot; --density 0.7</translation>
    </message>
    <message>
        <source>Give one of --style, --pattern and --find.</source>
        <translation>请指定 --style、--pattern、--find 之一。</translation>
    </message>
    <message>
        <source>--find needs --replace. To remove the text, write --replace &quot;&quot;.</source>
        <translation>--find 需要 --replace。要移除文本，请写 --replace &quot;&quot;。</translation>
    </message>
    <message>
        <source>--replace, --match-case and --regex go with --find.</source>
        <translation>--replace、--match-case 和 --regex 须与 --find 同用。</translation>
    </message>
    <message>
        <source>Old name</source>
        <translation>原名称</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新名称</translation>
    </message>
    <message numerus="yes">
        <source>The preview leaves out %Ln star(s). --preview shows more.</source>
        <translation>
            <numerusform>预览省略了 %Ln 颗恒星。用 --preview 可显示更多。</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the stars that match a query new names that no other star has.</source>
        <translation>为匹配查询的恒星取不与其他恒星重复的新名称。</translation>
    </message>
    <message>
        <source>Make up names in a style, or with &quot;faction&quot; in that of each star&apos;s faction.</source>
        <translation>按某种风格生成名称；“faction”表示使用各恒星所属势力的风格。</translation>
    </message>
    <message>
        <source>Spell names from a pattern, such as {sector}-{n:03}.</source>
        <translation>按模式生成名称，如 {sector}-{n:03}。</translation>
    </message>
    <message>
        <source>Replace this text in the names.</source>
        <translation>替换名称中的此文本。</translation>
    </message>
    <message>
        <source>What to put in its place.</source>
        <translation>用于替换的文本。</translation>
    </message>
    <message>
        <source>Find the text only in the case in which it is written.</source>
        <translation>查找时区分大小写。</translation>
    </message>
    <message>
        <source>Find a regular expression. \1 stands for its first group.</source>
        <translation>按正则表达式查找。\1 表示第一个分组。</translation>
    </message>
    <message>
        <source>Another seed gives other names. By default, 1.</source>
        <translation>不同的种子生成不同的名称。默认为 1。</translation>
    </message>
    <message>
        <source>Also replace names that were typed or imported.</source>
        <translation>同时替换手动输入或导入的名称。</translation>
    </message>
    <message>
        <source>Print the first N old and new names. A dry run prints 20.</source>
        <translation>输出前 N 组新旧名称。试运行时输出 20 组。</translation>
    </message>
    <message>
        <source>In a pattern: any {field}, {sector_name}, {style:NAME}, the counter {n}, and {nth}, which counts among names that are otherwise alike. The style command lists the styles.

Example: starwright-cli rename my.galaxy --where station --style frontier --dry-run</source>
        <translation>模式中可用：任意 {field}、{sector_name}、{style:NAME}、计数器 {n}，以及为其余部分相同的名称编号的 {nth}。style 命令可列出各风格。

示例：starwright-cli rename my.galaxy --where station --style frontier --dry-run</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not one of %3.</source>
        <translation>%1：“%2”不是 %3 之一。</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>Draw the map as a picture or a vector chart.</source>
        <translation>将地图绘制为图片或矢量星图。</translation>
    </message>
    <message>
        <source>The file to write: .png, .jpg, .svg or .pdf.</source>
        <translation>要写入的文件：.png、.jpg、.svg 或 .pdf。</translation>
    </message>
    <message>
        <source>In pixels, up to 16384 a side. By default, 1920x1080.</source>
        <translation>单位为像素，每边最多 16384。默认为 1920x1080。</translation>
    </message>
    <message>
        <source>Dim the stars that do not match this query.</source>
        <translation>调暗不匹配此查询的恒星。</translation>
    </message>
    <message>
        <source>Look straight down, without perspective.</source>
        <translation>垂直俯视，无透视。</translation>
    </message>
    <message>
        <source>Look at this star from close by.</source>
        <translation>近距离查看此恒星。</translation>
    </message>
    <message>
        <source>Use a bookmarked view.</source>
        <translation>使用书签中的视图。</translation>
    </message>
    <message>
        <source>The height of the view.</source>
        <translation>视图的高度。</translation>
    </message>
    <message>
        <source>Turn the view about the z axis.</source>
        <translation>绕 z 轴旋转视图。</translation>
    </message>
    <message>
        <source>The eye&apos;s angle above the plane: 0 is edge-on.</source>
        <translation>视点相对于星系平面的仰角：0 为侧视。</translation>
    </message>
    <message>
        <source>The field of view: 0 is orthographic.</source>
        <translation>视场角：0 为正交投影。</translation>
    </message>
    <message>
        <source>Leave out glow, dust and overlays.</source>
        <translation>不绘制辉光、尘埃和叠加层。</translation>
    </message>
    <message>
        <source>Layers to turn on, with commas between them.</source>
        <translation>要开启的图层，以逗号分隔。</translation>
    </message>
    <message>
        <source>Layers to turn off.</source>
        <translation>要关闭的图层。</translation>
    </message>
    <message>
        <source>Colour the stars by a field, not by temperature.</source>
        <translation>按字段而非温度为恒星着色。</translation>
    </message>
    <message>
        <source>For a number: viridis, plasma or blue-orange.</source>
        <translation>用于数值：viridis、plasma 或 blue-orange。</translation>
    </message>
    <message>
        <source>Brighter or darker than the automatic exposure, from -4 to 4.</source>
        <translation>相对于自动曝光调亮或调暗，从 -4 到 4。</translation>
    </message>
    <message>
        <source>Replace a star&apos;s system by a newly generated one.</source>
        <translation>用新生成的恒星系替换某颗恒星的恒星系。</translation>
    </message>
    <message>
        <source>The same seed gives the same system. By default, a random one.</source>
        <translation>相同的种子生成相同的恒星系。默认随机。</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>航线</translation>
    </message>
    <message>
        <source>The first star&apos;s name, or id:N.</source>
        <translation>起点恒星的名称，或 id:N。</translation>
    </message>
    <message>
        <source>The last star&apos;s name, or id:N.</source>
        <translation>终点恒星的名称，或 id:N。</translation>
    </message>
    <message>
        <source>If there is no route, add stars across the gaps.</source>
        <translation>若没有航线，则在缺口处添加恒星。</translation>
    </message>
    <message>
        <source>Save the route in the file, in place of any of that name.</source>
        <translation>将航线保存到文件中，并替换同名航线。</translation>
    </message>
    <message>
        <source>Find the way from one star to another, or what blocks it.</source>
        <translation>查找两颗恒星间的航线，或找出受阻原因。</translation>
    </message>
    <message>
        <source>Example: starwright-cli route my.galaxy Sol Vega --range 12 --avoid &quot;tags = pirate&quot;
With no route, it tells the gap and the range needed, and its exit code is 3.</source>
        <translation>示例：starwright-cli route my.galaxy Sol Vega --range 12 --avoid &quot;tags = pirate&quot;
没有航线时，会显示缺口和所需航程，退出码为 3。</translation>
    </message>
    <message>
        <source>No route has been saved.</source>
        <translation>尚未保存任何航线。</translation>
    </message>
    <message>
        <source>--json needs the name of a route.</source>
        <translation>--json 需要航线名称。</translation>
    </message>
    <message>
        <source>List, find again, rename or remove saved routes.</source>
        <translation>列出、重新查找、重命名或移除已保存的航线。</translation>
    </message>
    <message>
        <source>The route. Alone, it prints the way as it is now; without it, all are listed.</source>
        <translation>航线。单独指定则输出其当前路径；省略则列出全部。</translation>
    </message>
    <message>
        <source>Rename the route. Queries in the file that use it follow.</source>
        <translation>重命名航线。文件中用到它的查询会随之更新。</translation>
    </message>
    <message>
        <source>Remove the route, unless a query in the file uses it.</source>
        <translation>移除航线，除非文件中有查询用到它。</translation>
    </message>
    <message>
        <source>Save one with route --save NAME. Any query can then use route(NAME).</source>
        <translation>用 route --save NAME 保存航线。之后任何查询都可使用 route(NAME)。</translation>
    </message>
    <message>
        <source>Give a name, and one of --count, --route, --no-route, --near, --rename and --remove.</source>
        <translation>请指定名称，以及 --count、--route、--no-route、--near、--rename、--remove 之一。</translation>
    </message>
    <message>
        <source>%1 goes only with %2.</source>
        <translation>%1 只能与 %2 同用。</translation>
    </message>
    <message>
        <source>%1 takes two stars, FROM and TO.</source>
        <translation>%1 需要两颗恒星：FROM 和 TO。</translation>
    </message>
    <message>
        <source>--near needs --to and --jumps.</source>
        <translation>--near 需要 --to 和 --jumps。</translation>
    </message>
    <message>
        <source>The rule is broken now. %1</source>
        <translation>该规则目前未通过。%1</translation>
    </message>
    <message>
        <source>No rule has been made.</source>
        <translation>尚未创建任何规则。</translation>
    </message>
    <message>
        <source>The rule. Alone, it is tested; without it, all are listed.</source>
        <translation>规则。单独指定则检验该规则；省略则列出全部。</translation>
    </message>
    <message>
        <source>The number of matches lies within --min and --max. With neither, there is at least one.</source>
        <translation>匹配项数量介于 --min 和 --max 之间。均未指定时，至少须有一个。</translation>
    </message>
    <message>
        <source>The least number of matches.</source>
        <translation>匹配项的最小数量。</translation>
    </message>
    <message>
        <source>The greatest number of matches.</source>
        <translation>匹配项的最大数量。</translation>
    </message>
    <message>
        <source>A route leads from the first of two stars to the second.</source>
        <translation>存在从第一颗恒星到第二颗的航线。</translation>
    </message>
    <message>
        <source>No route leads from the first of two stars to the second.</source>
        <translation>不存在从第一颗恒星到第二颗的航线。</translation>
    </message>
    <message>
        <source>Every match reaches a match of --to within --jumps.</source>
        <translation>每个匹配项都能在 --jumps 次跳跃内到达 --to 的某个匹配项。</translation>
    </message>
    <message>
        <source>The stars to be near.</source>
        <translation>须靠近的恒星。</translation>
    </message>
    <message>
        <source>The most jumps to the nearest of them.</source>
        <translation>到其中最近一颗的最多跳跃次数。</translation>
    </message>
    <message>
        <source>Rename the rule.</source>
        <translation>重命名规则。</translation>
    </message>
    <message>
        <source>Remove the rule.</source>
        <translation>移除规则。</translation>
    </message>
    <message>
        <source>Store, list, test, rename or remove design rules.</source>
        <translation>保存、列出、检验、重命名或移除设计规则。</translation>
    </message>
    <message>
        <source>Example: starwright-cli rule my.galaxy &quot;Fuel nearby&quot; --near &quot;class = G&quot; --to station --jumps 3 --range 30
The command check tests them all.</source>
        <translation>示例：starwright-cli rule my.galaxy &quot;Fuel nearby&quot; --near &quot;class = G&quot; --to station --jumps 3 --range 30
check 命令会检验所有规则。</translation>
    </message>
    <message>
        <source>Made the sample galaxy.</source>
        <translation>已创建示例星系。</translation>
    </message>
    <message>
        <source>Make a finished galaxy to learn from.</source>
        <translation>创建一个完整的星系供学习参考。</translation>
    </message>
    <message>
        <source>Wrote six cube faces and a panorama to %1.</source>
        <translation>已将六个立方体面和一张全景图写入 %1。</translation>
    </message>
    <message>
        <source>Draw the sky from a star as a game&apos;s skybox.</source>
        <translation>将某颗恒星处的星空绘制为游戏天空盒。</translation>
    </message>
    <message>
        <source>A name, or id:N.</source>
        <translation>名称，或 id:N。</translation>
    </message>
    <message>
        <source>The folder to write to. An earlier sky in it is replaced.</source>
        <translation>要写入的文件夹。其中原有的星空会被替换。</translation>
    </message>
    <message>
        <source>The side of a face in pixels, up to %1. By default, %2.</source>
        <translation>每个面的边长（像素），最大 %1。默认为 %2。</translation>
    </message>
    <message>
        <source>Leave out the faint specks that stand for far galaxies.</source>
        <translation>不绘制代表遥远星系的暗淡光点。</translation>
    </message>
    <message>
        <source>Files, with galactic north up (+y):
  %1

Example: starwright-cli sky my.galaxy Sol skies/sol --size 1024</source>
        <translation>文件（银北朝上，即 +y）：
  %1

示例：starwright-cli sky my.galaxy Sol skies/sol --size 1024</translation>
    </message>
    <message>
        <source>The star&apos;s name, or id:N.</source>
        <translation>恒星的名称，或 id:N。</translation>
    </message>
    <message>
        <source>Give either --share or --count.</source>
        <translation>请指定 --share 或 --count，二者选一。</translation>
    </message>
    <message>
        <source>Place stations on a share of the stars that match a query.</source>
        <translation>在匹配查询的恒星中按比例放置空间站。</translation>
    </message>
    <message>
        <source>How many of them are to have a station, as 3% or as 0.03.</source>
        <translation>其中应有空间站的比例，如 3% 或 0.03。</translation>
    </message>
    <message>
        <source>The same as a number of stars.</source>
        <translation>同上，但以恒星数量表示。</translation>
    </message>
    <message>
        <source>The least distance from a new station to any other.</source>
        <translation>新空间站与其他空间站的最小距离。</translation>
    </message>
    <message>
        <source>Chooses the stars. By default, 1.</source>
        <translation>决定选中哪些恒星。默认为 1。</translation>
    </message>
    <message>
        <source>First remove their generated stations, which otherwise count.</source>
        <translation>先移除其中已生成的空间站，否则它们也会计入。</translation>
    </message>
    <message>
        <source>Example: starwright-cli stations my.galaxy --where &quot;class in (G, K)&quot; --share 3% --spacing 200 --replace</source>
        <translation>示例：starwright-cli stations my.galaxy --where &quot;class in (G, K)&quot; --share 3% --spacing 200 --replace</translation>
    </message>
    <message>
        <source>learned</source>
        <translation>已学习</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>Give only one of --learn, --rename and --remove.</source>
        <translation>--learn、--rename、--remove 只能指定其一。</translation>
    </message>
    <message>
        <source>Give the style&apos;s name after the file.</source>
        <translation>请在文件之后指定风格名称。</translation>
    </message>
    <message>
        <source>List the name styles, or learn one from examples.</source>
        <translation>列出命名风格，或从示例中学习一种风格。</translation>
    </message>
    <message>
        <source>The style. By itself, it prints sample names.</source>
        <translation>风格。单独指定则输出示例名称。</translation>
    </message>
    <message>
        <source>Learn it from a list of names, parted by line ends or commas.</source>
        <translation>从以换行或逗号分隔的名称列表中学习。</translation>
    </message>
    <message>
        <source>Give a learned style another name.</source>
        <translation>重命名已学习的风格。</translation>
    </message>
    <message>
        <source>Remove a learned style.</source>
        <translation>移除已学习的风格。</translation>
    </message>
    <message>
        <source>How many samples to print. By default, 20.</source>
        <translation>输出的示例数量。默认为 20。</translation>
    </message>
    <message>
        <source>Example: starwright-cli style my.galaxy Norse --learn norse-names.txt</source>
        <translation>示例：starwright-cli style my.galaxy Norse --learn norse-names.txt</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>天体</translation>
    </message>
    <message>
        <source>Orbit (AU)</source>
        <translation>轨道（AU）</translation>
    </message>
    <message>
        <source>Period (days)</source>
        <translation>周期（天）</translation>
    </message>
    <message>
        <source>Mass (suns)</source>
        <translation>质量（太阳质量）</translation>
    </message>
    <message>
        <source>Temperature (K)</source>
        <translation>温度（K）</translation>
    </message>
    <message>
        <source>Oddities:</source>
        <translation>异常之处：</translation>
    </message>
    <message>
        <source>Print a star&apos;s planets, moons and stations.</source>
        <translation>输出恒星的行星、卫星和空间站。</translation>
    </message>
    <message>
        <source>Give planets to the stars that have none.</source>
        <translation>为没有行星的恒星生成行星。</translation>
    </message>
    <message>
        <source>Which stars; by default, all.</source>
        <translation>指定恒星，默认为全部。</translation>
    </message>
    <message>
        <source>The same seed gives the same systems. By default, 1.</source>
        <translation>相同的种子生成相同的恒星系。默认为 1。</translation>
    </message>
    <message>
        <source>Example: starwright-cli systems imported.galaxy --stations 0.05</source>
        <translation>示例：starwright-cli systems imported.galaxy --stations 0.05</translation>
    </message>
    <message>
        <source>Grow the factions&apos; territories from their capitals.</source>
        <translation>从各势力的首都向外扩张领土。</translation>
    </message>
    <message>
        <source>Chooses the borders&apos; bends. By default, 1.</source>
        <translation>决定边界的弯曲形状。默认为 1。</translation>
    </message>
    <message>
        <source>How far borders wander: 0 for plain geometry, up to 1. By default, 0.5.</source>
        <translation>边界的曲折程度：0 为纯几何形状，最大为 1。默认为 0.5。</translation>
    </message>
    <message>
        <source>Example: starwright-cli territories my.galaxy --seed 7</source>
        <translation>示例：starwright-cli territories my.galaxy --seed 7</translation>
    </message>
    <message>
        <source>This galaxy has no lanes. Give a jump drive&apos;s --range, or a saved --drive.</source>
        <translation>此星系没有航道。请指定跳跃引擎的 --range，或已保存的 --drive。</translation>
    </message>
    <message>
        <source>--drive takes jump, gravity, lanes or a saved drive. %1</source>
        <translation>--drive 的值应为 jump、gravity、lanes 或已保存的引擎。%1</translation>
    </message>
    <message>
        <source>jump, gravity, lanes or a saved drive. By default jump if there is a --range, and else lanes.</source>
        <translation>jump、gravity、lanes 或已保存的引擎。指定了 --range 时默认为 jump，否则为 lanes。</translation>
    </message>
    <message>
        <source>The drive&apos;s range, in light years.</source>
        <translation>引擎的航程，单位为光年。</translation>
    </message>
    <message>
        <source>Use no wormholes.</source>
        <translation>不使用虫洞。</translation>
    </message>
    <message>
        <source>Keep away from the stars that match this query.</source>
        <translation>避开匹配此查询的恒星。</translation>
    </message>
    <message>
        <source>jumps, the default, or distance.</source>
        <translation>jumps（默认）或 distance。</translation>
    </message>
    <message>
        <source>A waypoint. Repeat it for several, in order.</source>
        <translation>途经点。可按顺序重复指定多个。</translation>
    </message>
    <message>
        <source>The stars at which the ship refuels, as a query.</source>
        <translation>用查询指定飞船可补给的恒星。</translation>
    </message>
    <message>
        <source>The most jumps on one tank.</source>
        <translation>每次补给后最多可跳跃的次数。</translation>
    </message>
    <message>
        <source>--minimize takes jumps or distance, not &quot;%1&quot;.</source>
        <translation>--minimize 的值应为 jumps 或 distance，而非“%1”。</translation>
    </message>
    <message>
        <source>Give --refuel-at and --refuel-every together.</source>
        <translation>请同时指定 --refuel-at 和 --refuel-every。</translation>
    </message>
    <message>
        <source>--range: &quot;%1&quot; is not a number above zero. Give light years, as in --range 30.</source>
        <translation>--range：“%1”不是大于零的数字。请以光年为单位，如 --range 30。</translation>
    </message>
    <message>
        <source>A lanes drive follows lanes of any length, and takes no --range. Leave that out, or choose a jump or gravity drive.</source>
        <translation>航道引擎可沿任意长度的航道航行，不接受 --range。请省略该项，或选择跳跃引擎或引力引擎。</translation>
    </message>
    <message>
        <source>This drive needs a --range, in light years.</source>
        <translation>此引擎需要 --range，单位为光年。</translation>
    </message>
    <message>
        <source>Print the route as JSON, instead of its hops as CSV.</source>
        <translation>以 JSON 输出航线，而非以 CSV 输出各航段。</translation>
    </message>
    <message>
        <source>Give a name, and one of --rename and --remove.</source>
        <translation>请指定名称，以及 --rename、--remove 之一。</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Before the save of</source>
        <translation>早于此次保存</translation>
    </message>
    <message>
        <source>That save changed</source>
        <translation>该次保存的更改</translation>
    </message>
    <message>
        <source>* Another program has saved the file since. Restoring keeps its other changes.</source>
        <translation>* 此后有其他程序保存过此文件。还原时会保留它的其他更改。</translation>
    </message>
    <message numerus="yes">
        <source>There is no version %1: the file has %Ln earlier version(s).</source>
        <translation>
            <numerusform>没有版本 %1：此文件有 %Ln 个早期版本。</numerusform>
        </translation>
    </message>
    <message>
        <source>List the earlier versions of a galaxy, or restore one.</source>
        <translation>列出星系的早期版本，或还原其中之一。</translation>
    </message>
    <message>
        <source>Go back to this version. 1 is the latest.</source>
        <translation>回到此版本。1 为最近的版本。</translation>
    </message>
    <message>
        <source>What a restore replaces becomes version 1, so --restore 1 takes it back.</source>
        <translation>还原时被替换的内容会成为版本 1，因此可用 --restore 1 撤销还原。</translation>
    </message>
    <message>
        <source>Brushing</source>
        <translation>正在应用笔刷</translation>
    </message>
    <message>
        <source>Sca&amp;tter</source>
        <translation>散布(&amp;T)</translation>
    </message>
    <message>
        <source>Brush in new stars</source>
        <translation>用笔刷添加新恒星</translation>
    </message>
    <message>
        <source>T&amp;hin</source>
        <translation>疏减(&amp;H)</translation>
    </message>
    <message>
        <source>Brush away a share of the stars, but never pinned ones</source>
        <translation>用笔刷按比例去除恒星，已固定的除外</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>擦除(&amp;E)</translation>
    </message>
    <message>
        <source>Brush away stars, leaving a gap that regenerating keeps empty</source>
        <translation>用笔刷擦除恒星，重新生成时该处仍留空</translation>
    </message>
    <message>
        <source>Pa&amp;int</source>
        <translation>涂绘(&amp;I)</translation>
    </message>
    <message>
        <source>Brush a faction or any other value onto stars</source>
        <translation>用笔刷为恒星涂上势力或其他值</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>缩小笔刷</translation>
    </message>
    <message>
        <source>Shrink the brush</source>
        <translation>减小笔刷尺寸</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>放大笔刷</translation>
    </message>
    <message>
        <source>Enlarge the brush</source>
        <translation>增大笔刷尺寸</translation>
    </message>
    <message>
        <source>That place is outside the grid, so it has no sector.</source>
        <translation>该位置在网格之外，不属于任何星区。</translation>
    </message>
    <message>
        <source>Name of sector %1:</source>
        <translation>星区 %1 的名称：</translation>
    </message>
    <message>
        <source>Name Sector</source>
        <translation>命名星区</translation>
    </message>
    <message>
        <source>&amp;You Are Here</source>
        <translation>当前位置(&amp;Y)</translation>
    </message>
    <message>
        <source>Put the marker on the selected star, or take it off</source>
        <translation>在所选恒星上放置或取下标记</translation>
    </message>
    <message>
        <source>Always Show &amp;Label</source>
        <translation>始终显示标注(&amp;L)</translation>
    </message>
    <message>
        <source>Keep the selected star&apos;s name on the map</source>
        <translation>在地图上始终显示所选恒星的名称</translation>
    </message>
    <message>
        <source>&amp;Name Sector…</source>
        <translation>命名星区(&amp;N)…</translation>
    </message>
    <message>
        <source>Name the sector under the cursor, or else the selected star&apos;s, or else the one at the centre</source>
        <translation>为光标下的星区命名；若无，则依次选用所选恒星所在或视图中心的星区</translation>
    </message>
    <message>
        <source>&amp;Grid Settings…</source>
        <translation>网格设置(&amp;G)…</translation>
    </message>
    <message>
        <source>Set the numbers of quadrants and sectors</source>
        <translation>设置象限和星区的数量</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>正在复制</translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>已复制 %1</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln star(s).</source>
        <translation>
            <numerusform>已复制 %Ln 颗恒星。</numerusform>
        </translation>
    </message>
    <message>
        <source>The clipboard holds no stars. To paste cells, click in the Star Table first.</source>
        <translation>剪贴板中没有恒星。要粘贴单元格，请先单击恒星表格。</translation>
    </message>
    <message>
        <source>Pasting</source>
        <translation>正在粘贴</translation>
    </message>
    <message>
        <source>Duplicating</source>
        <translation>正在创建副本</translation>
    </message>
    <message numerus="yes">
        <source>Duplicate Star(s)</source>
        <translation>
            <numerusform>创建恒星副本</numerusform>
        </translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>Copy the selected stars and delete them</source>
        <translation>复制并删除所选恒星</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Copy the selected stars, for this galaxy or another</source>
        <translation>复制所选恒星，以用于此星系或其他星系</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Paste stars under the cursor, or at the centre of the view</source>
        <translation>将恒星粘贴到光标处或视图中心</translation>
    </message>
    <message>
        <source>Paste &amp;in Place</source>
        <translation>原位粘贴(&amp;I)</translation>
    </message>
    <message>
        <source>Paste stars at the positions that they had</source>
        <translation>将恒星粘贴到其原来的位置</translation>
    </message>
    <message>
        <source>Duplicat&amp;e</source>
        <translation>创建副本(&amp;E)</translation>
    </message>
    <message>
        <source>Add copies beside the selected stars</source>
        <translation>在所选恒星旁添加副本</translation>
    </message>
    <message>
        <source>Copy Addre&amp;ss</source>
        <translation>复制地址(&amp;S)</translation>
    </message>
    <message>
        <source>Copy only the selected star&apos;s address</source>
        <translation>仅复制所选恒星的地址</translation>
    </message>
    <message>
        <source>Compared with the saved file.</source>
        <translation>与已保存的文件比较。</translation>
    </message>
    <message>
        <source>Compare with Another File</source>
        <translation>与其他文件比较</translation>
    </message>
    <message>
        <source>From %1 to the open galaxy.</source>
        <translation>从 %1 到当前星系。</translation>
    </message>
    <message>
        <source>From %1 to the open galaxy. They are unrelated, so stars with the same id may have nothing in common.</source>
        <translation>从 %1 到当前星系。两者并不同源，id 相同的恒星可能毫无关联。</translation>
    </message>
    <message>
        <source>Choose Their Copy to Merge</source>
        <translation>选择要合并的对方副本</translation>
    </message>
    <message>
        <source>%1 cannot be merged.</source>
        <translation>无法合并 %1。</translation>
    </message>
    <message>
        <source>It is not a copy of the open galaxy: the two were made separately, so their stars cannot be matched. To bring its stars over, open it, copy them, and paste them here.</source>
        <translation>它不是当前星系的副本：两者是分别创建的，恒星无法对应。要引入其中的恒星，请打开它，复制恒星，再粘贴到这里。</translation>
    </message>
    <message>
        <source>&amp;Compare with Saved File</source>
        <translation>与已保存的文件比较(&amp;C)</translation>
    </message>
    <message>
        <source>Show what has changed since the last save</source>
        <translation>显示上次保存以来的更改</translation>
    </message>
    <message>
        <source>Show how the open galaxy differs from another file</source>
        <translation>显示当前星系与另一文件的差异</translation>
    </message>
    <message>
        <source>En&amp;d Comparison</source>
        <translation>结束比较(&amp;D)</translation>
    </message>
    <message>
        <source>Stop comparing, and take the marks off the map</source>
        <translation>停止比较，并清除地图上的比较标记</translation>
    </message>
    <message>
        <source>Mer&amp;ge…</source>
        <translation>合并(&amp;G)…</translation>
    </message>
    <message>
        <source>Bring in what someone changed in a copy of this galaxy</source>
        <translation>并入他人在此星系副本中所做的更改</translation>
    </message>
    <message>
        <source>Set &amp;Up Git…</source>
        <translation>设置 Git(&amp;U)…</translation>
    </message>
    <message>
        <source>Make git compare and merge the galaxies in this file&apos;s repository</source>
        <translation>让 git 能比较和合并此文件所在仓库中的星系</translation>
    </message>
    <message>
        <source>New Star</source>
        <translation>新恒星</translation>
    </message>
    <message>
        <source>Undo the last change</source>
        <translation>撤销上一次更改</translation>
    </message>
    <message>
        <source>Redo the change that was undone</source>
        <translation>重做已撤销的更改</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销%1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做%1(&amp;R)</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Keep the selected stars as they are when you regenerate</source>
        <translation>重新生成时保持所选恒星不变</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>Let regenerating replace the selected stars</source>
        <translation>允许重新生成时替换所选恒星</translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation>锁定(&amp;L)</translation>
    </message>
    <message>
        <source>Make the selected stars refuse every edit</source>
        <translation>禁止对所选恒星进行任何编辑</translation>
    </message>
    <message>
        <source>Unloc&amp;k</source>
        <translation>解锁(&amp;K)</translation>
    </message>
    <message>
        <source>Let the selected stars be edited again</source>
        <translation>重新允许编辑所选恒星</translation>
    </message>
    <message>
        <source>&amp;Add Star</source>
        <translation>添加恒星(&amp;A)</translation>
    </message>
    <message>
        <source>Add a star under the cursor, or near the centre</source>
        <translation>在光标处或中心附近添加恒星</translation>
    </message>
    <message>
        <source>Re&amp;name Star</source>
        <translation>重命名恒星(&amp;N)</translation>
    </message>
    <message>
        <source>Type a new name for the selected star</source>
        <translation>为所选恒星输入新名称</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete the selected stars</source>
        <translation>删除所选恒星</translation>
    </message>
    <message>
        <source>This faction holds no stars yet.</source>
        <translation>此势力尚未占有任何恒星。</translation>
    </message>
    <message>
        <source>Make Star the &amp;Capital</source>
        <translation>将恒星设为首都(&amp;C)</translation>
    </message>
    <message>
        <source>Make the selected star the capital of the faction that is chosen in the list</source>
        <translation>将所选恒星设为列表中所选势力的首都</translation>
    </message>
    <message>
        <source>Set Capital</source>
        <translation>设为首都</translation>
    </message>
    <message>
        <source>&amp;Select Faction&apos;s Stars</source>
        <translation>选择势力的恒星(&amp;S)</translation>
    </message>
    <message>
        <source>Select the stars that it holds</source>
        <translation>选择其占有的恒星</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>&amp;Go to Faction</source>
        <translation>前往势力(&amp;G)</translation>
    </message>
    <message>
        <source>Frame the stars that it holds</source>
        <translation>将视图对准其占有的恒星</translation>
    </message>
    <message>
        <source>Go To</source>
        <translation>前往</translation>
    </message>
    <message>
        <source>&amp;Remove Faction</source>
        <translation>移除势力(&amp;R)</translation>
    </message>
    <message>
        <source>Remove the faction, and leave its stars unclaimed</source>
        <translation>移除势力，其恒星变为无主</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>F&amp;actions</source>
        <translation>势力(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Found Faction Here</source>
        <translation>在此建立势力(&amp;F)</translation>
    </message>
    <message>
        <source>Add a faction with the selected star as its capital</source>
        <translation>添加以所选恒星为首都的势力</translation>
    </message>
    <message>
        <source>&amp;Add Faction</source>
        <translation>添加势力(&amp;A)</translation>
    </message>
    <message>
        <source>Add a faction that has no capital yet</source>
        <translation>添加暂无首都的势力</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Grow &amp;Territories…</source>
        <translation>扩张领土(&amp;T)…</translation>
    </message>
    <message>
        <source>Share the stars out among the factions, from their capitals</source>
        <translation>从各首都向外，将恒星分配给各势力</translation>
    </message>
    <message>
        <source>Place &amp;Stations…</source>
        <translation>放置空间站(&amp;S)…</translation>
    </message>
    <message>
        <source>Put stations on a share of the stars, with a least spacing</source>
        <translation>按比例在恒星上放置空间站，并保持最小间距</translation>
    </message>
    <message>
        <source>&amp;Fields…</source>
        <translation>字段(&amp;F)…</translation>
    </message>
    <message>
        <source>Add, change and remove custom fields</source>
        <translation>添加、更改和移除自定义字段</translation>
    </message>
    <message>
        <source>No saved filters</source>
        <translation>无已存筛选器</translation>
    </message>
    <message>
        <source>Filter by &amp;Query</source>
        <translation>按查询筛选(&amp;Q)</translation>
    </message>
    <message>
        <source>Type a query in the Filters panel</source>
        <translation>在“筛选器”面板中输入查询</translation>
    </message>
    <message>
        <source>Clear Filter</source>
        <translation>清除筛选器</translation>
    </message>
    <message>
        <source>Turn every filter off</source>
        <translation>关闭所有筛选器</translation>
    </message>
    <message>
        <source>Save Filter…</source>
        <translation>保存筛选器…</translation>
    </message>
    <message>
        <source>Save the filter in the galaxy, under a name</source>
        <translation>为筛选器命名并保存到星系中</translation>
    </message>
    <message>
        <source>Apply Saved Filter</source>
        <translation>应用已保存的筛选器</translation>
    </message>
    <message>
        <source>Rename Saved Filter</source>
        <translation>重命名已保存的筛选器</translation>
    </message>
    <message>
        <source>Delete Saved Filter</source>
        <translation>删除已保存的筛选器</translation>
    </message>
    <message>
        <source>Red&amp;uce Motion</source>
        <translation>减弱动态效果(&amp;U)</translation>
    </message>
    <message>
        <source>Do without streaks in flight, and the camera&apos;s glides</source>
        <translation>关闭飞行时的拖尾和镜头的滑动效果</translation>
    </message>
    <message>
        <source>&amp;Fly</source>
        <translation>飞行(&amp;F)</translation>
    </message>
    <message>
        <source>Look out from a ship at the selected star, or else at the marker</source>
        <translation>从位于所选恒星（若无则为标记处）的飞船向外观看</translation>
    </message>
    <message>
        <source>Plot a route to the star under the crosshair, or selected on the map, and fly it</source>
        <translation>规划航线，飞往准星所指或地图上所选的恒星</translation>
    </message>
    <message>
        <source>Start or pause the flight</source>
        <translation>开始或暂停飞行</translation>
    </message>
    <message>
        <source>&amp;Look Ahead</source>
        <translation>看向前方(&amp;L)</translation>
    </message>
    <message>
        <source>Turn the view back to the ship&apos;s course</source>
        <translation>将视角转回飞船的航向</translation>
    </message>
    <message>
        <source>Flight Map</source>
        <translation>飞行地图</translation>
    </message>
    <message>
        <source>Lay the galaxy map over the view from the ship</source>
        <translation>在飞船视图上叠加星系地图</translation>
    </message>
    <message>
        <source>Leave Flight</source>
        <translation>退出飞行</translation>
    </message>
    <message>
        <source>Return to the view that you left (Esc)</source>
        <translation>返回先前的视图（Esc）</translation>
    </message>
    <message>
        <source>Pause Flight</source>
        <translation>暂停飞行</translation>
    </message>
    <message>
        <source>Start Flight</source>
        <translation>开始飞行</translation>
    </message>
    <message>
        <source>View %1</source>
        <translation>视图 %1</translation>
    </message>
    <message>
        <source>Add Bookmark</source>
        <translation>添加书签</translation>
    </message>
    <message>
        <source>Name of this view:</source>
        <translation>此视图的名称：</translation>
    </message>
    <message>
        <source>No bookmarks yet</source>
        <translation>暂无书签</translation>
    </message>
    <message>
        <source>&amp;Search…</source>
        <translation>搜索(&amp;S)…</translation>
    </message>
    <message>
        <source>Find a star, a place or a command</source>
        <translation>查找恒星、地点或命令</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>Return to the view before</source>
        <translation>返回上一个视图</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前进(&amp;F)</translation>
    </message>
    <message>
        <source>Return to the view after</source>
        <translation>转到下一个视图</translation>
    </message>
    <message>
        <source>Frame &amp;All</source>
        <translation>显示全部(&amp;A)</translation>
    </message>
    <message>
        <source>Show the whole galaxy</source>
        <translation>显示整个星系</translation>
    </message>
    <message>
        <source>Frame Se&amp;lection</source>
        <translation>聚焦选区(&amp;L)</translation>
    </message>
    <message>
        <source>Go close to the selected stars</source>
        <translation>靠近所选恒星</translation>
    </message>
    <message>
        <source>Frame Ma&amp;tches</source>
        <translation>聚焦匹配项(&amp;T)</translation>
    </message>
    <message>
        <source>Show the stars that match the filter</source>
        <translation>显示匹配筛选器的恒星</translation>
    </message>
    <message>
        <source>Go to &amp;Marker</source>
        <translation>前往标记(&amp;M)</translation>
    </message>
    <message>
        <source>Go to the &quot;you are here&quot; marker</source>
        <translation>前往“当前位置”标记</translation>
    </message>
    <message>
        <source>A&amp;dd Bookmark…</source>
        <translation>添加书签(&amp;D)…</translation>
    </message>
    <message>
        <source>Keep this view in the galaxy&apos;s file</source>
        <translation>将此视图保存到星系文件中</translation>
    </message>
    <message>
        <source>B&amp;ookmarks</source>
        <translation>书签(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Remove Bookmark</source>
        <translation>移除书签(&amp;R)</translation>
    </message>
    <message>
        <source>The manual cannot be shown.</source>
        <translation>无法显示手册。</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>Read the manual</source>
        <translation>阅读手册</translation>
    </message>
    <message>
        <source>&amp;Keyboard and Mouse</source>
        <translation>键盘和鼠标(&amp;K)</translation>
    </message>
    <message>
        <source>List the shortcuts and the mouse controls</source>
        <translation>列出快捷键和鼠标操作</translation>
    </message>
    <message>
        <source>&amp;About Starwright</source>
        <translation>关于 Starwright(&amp;A)</translation>
    </message>
    <message>
        <source>The version and the licence</source>
        <translation>版本和许可证</translation>
    </message>
    <message>
        <source>About Starwright</source>
        <translation>关于 Starwright</translation>
    </message>
    <message>
        <source>Starwright %1
A desktop editor for galaxies, under the MIT licence.</source>
        <translation>Starwright %1
桌面星系编辑器，采用 MIT 许可证。</translation>
    </message>
    <message>
        <source>&amp;Stars</source>
        <translation>恒星(&amp;S)</translation>
    </message>
    <message>
        <source>Lanes that you drew or imported stay.</source>
        <translation>手动绘制或导入的航道会保留。</translation>
    </message>
    <message>
        <source>Remove Generated Lanes</source>
        <translation>移除生成的航道</translation>
    </message>
    <message>
        <source>&amp;Also join stars that have no lane</source>
        <translation>同时连接没有航道的恒星(&amp;A)</translation>
    </message>
    <message>
        <source>The new lanes are the shortest that make one network.</source>
        <translation>将用最短的新航道连成一个网络。</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>One-way</source>
        <translation>单向</translation>
    </message>
    <message>
        <source>It leads only from the first star to the second</source>
        <translation>仅从第一颗恒星通往第二颗</translation>
    </message>
    <message>
        <source>Any drive may use it, as one jump</source>
        <translation>任何引擎均可使用，计为一次跳跃</translation>
    </message>
    <message>
        <source>La&amp;ne</source>
        <translation>航道(&amp;N)</translation>
    </message>
    <message>
        <source>Draw and cut lanes and wormholes</source>
        <translation>绘制和切断航道与虫洞</translation>
    </message>
    <message>
        <source>&amp;Generate Lanes…</source>
        <translation>生成航道(&amp;G)…</translation>
    </message>
    <message>
        <source>Join neighbouring stars into a network</source>
        <translation>将相邻的恒星连成网络</translation>
    </message>
    <message>
        <source>Re&amp;move Generated Lanes…</source>
        <translation>移除生成的航道(&amp;M)…</translation>
    </message>
    <message>
        <source>Keep only the lanes made by hand</source>
        <translation>仅保留手动创建的航道</translation>
    </message>
    <message>
        <source>Show &amp;Islands</source>
        <translation>显示孤岛(&amp;I)</translation>
    </message>
    <message>
        <source>Colour and count the parts that no lane joins</source>
        <translation>为没有航道相连的各部分着色并计数</translation>
    </message>
    <message>
        <source>&amp;Join Islands…</source>
        <translation>连接孤岛(&amp;J)…</translation>
    </message>
    <message>
        <source>Add the shortest lanes that make one network</source>
        <translation>添加最短的航道，连成一个网络</translation>
    </message>
    <message>
        <source>Re&amp;name Stars…</source>
        <translation>批量重命名恒星(&amp;N)…</translation>
    </message>
    <message>
        <source>Rename many stars in a style, from a pattern, or by find and replace</source>
        <translation>按风格、模式或通过查找替换批量重命名恒星</translation>
    </message>
    <message>
        <source>Name St&amp;yles…</source>
        <translation>命名风格(&amp;Y)…</translation>
    </message>
    <message>
        <source>Make a style of names from your own examples</source>
        <translation>根据自己的示例创建命名风格</translation>
    </message>
    <message>
        <source>Find &amp;Duplicate Names</source>
        <translation>查找重名(&amp;D)</translation>
    </message>
    <message>
        <source>List the stars that share a name</source>
        <translation>列出重名的恒星</translation>
    </message>
    <message>
        <source>Show the broken rules in the Problems panel</source>
        <translation>在“问题”面板中显示未通过的规则</translation>
    </message>
    <message numerus="yes">
        <source>%Ln broken rule(s)</source>
        <translation>
            <numerusform>%Ln 条规则未通过</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Edit Rule…</source>
        <translation>编辑规则(&amp;E)…</translation>
    </message>
    <message>
        <source>Change the chosen rule</source>
        <translation>更改所选规则</translation>
    </message>
    <message>
        <source>&amp;Remove Rule</source>
        <translation>移除规则(&amp;R)</translation>
    </message>
    <message>
        <source>Remove the chosen rule</source>
        <translation>移除所选规则</translation>
    </message>
    <message>
        <source>&amp;Next Spot</source>
        <translation>下一处(&amp;N)</translation>
    </message>
    <message>
        <source>Go to the next spot of the chosen problem</source>
        <translation>前往所选问题的下一处位置</translation>
    </message>
    <message>
        <source>&amp;Previous Spot</source>
        <translation>上一处(&amp;P)</translation>
    </message>
    <message>
        <source>Go to the previous spot of the chosen problem</source>
        <translation>前往所选问题的上一处位置</translation>
    </message>
    <message>
        <source>&amp;Fix Problem</source>
        <translation>修复问题(&amp;F)</translation>
    </message>
    <message>
        <source>Fix the chosen problem</source>
        <translation>修复所选问题</translation>
    </message>
    <message>
        <source>R&amp;ules and Problems</source>
        <translation>规则和问题(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Add Rule…</source>
        <translation>添加规则(&amp;A)…</translation>
    </message>
    <message>
        <source>State something that must stay true of the galaxy</source>
        <translation>设定星系必须始终满足的条件</translation>
    </message>
    <message>
        <source>Re&amp;generate…</source>
        <translation>重新生成(&amp;G)…</translation>
    </message>
    <message>
        <source>Draw stars afresh, or make them thinner or denser, and keep your own work</source>
        <translation>重新生成恒星或调整其疏密，并保留手动编辑的内容</translation>
    </message>
    <message>
        <source>Generate Syste&amp;ms…</source>
        <translation>生成恒星系(&amp;M)…</translation>
    </message>
    <message>
        <source>Give planets to stars that have none</source>
        <translation>为没有行星的恒星生成行星</translation>
    </message>
    <message>
        <source>Route from &amp;Here</source>
        <translation>从此处出发(&amp;H)</translation>
    </message>
    <message>
        <source>Start the route at the selected star</source>
        <translation>将所选恒星设为航线起点</translation>
    </message>
    <message>
        <source>Route &amp;via Here</source>
        <translation>途经此处(&amp;V)</translation>
    </message>
    <message>
        <source>Make the selected star the route&apos;s last waypoint</source>
        <translation>将所选恒星设为航线的最后一个途经点</translation>
    </message>
    <message>
        <source>Ro&amp;ute to Here</source>
        <translation>到达此处(&amp;U)</translation>
    </message>
    <message>
        <source>End the route at the selected star</source>
        <translation>将所选恒星设为航线终点</translation>
    </message>
    <message>
        <source>Frame R&amp;oute</source>
        <translation>聚焦航线(&amp;O)</translation>
    </message>
    <message>
        <source>Show the whole route, or its gap</source>
        <translation>显示整条航线或其缺口</translation>
    </message>
    <message>
        <source>Co&amp;py Hops as CSV</source>
        <translation>复制航段为 CSV(&amp;P)</translation>
    </message>
    <message>
        <source>Copy the route&apos;s list of hops</source>
        <translation>复制航线的航段列表</translation>
    </message>
    <message>
        <source>Add &amp;Bridging Stars</source>
        <translation>添加桥接恒星(&amp;B)</translation>
    </message>
    <message>
        <source>Add stars across the gaps that block the route</source>
        <translation>在阻断航线的缺口处添加恒星</translation>
    </message>
    <message>
        <source>&amp;Save Route…</source>
        <translation>保存航线(&amp;S)…</translation>
    </message>
    <message>
        <source>Save the route in the galaxy, under a name</source>
        <translation>为航线命名并保存到星系中</translation>
    </message>
    <message>
        <source>Save &amp;Drive…</source>
        <translation>保存引擎(&amp;D)…</translation>
    </message>
    <message>
        <source>Save the route&apos;s drive, under a name</source>
        <translation>为航线的引擎命名并保存</translation>
    </message>
    <message>
        <source>Cle&amp;ar Route</source>
        <translation>清除航线(&amp;A)</translation>
    </message>
    <message>
        <source>Clear the route from the form and the map</source>
        <translation>从表单和地图中清除航线</translation>
    </message>
    <message>
        <source>Plan a &amp;Route…</source>
        <translation>规划航线(&amp;R)…</translation>
    </message>
    <message>
        <source>Open the Routes panel, to find a way between stars</source>
        <translation>打开“航线”面板，查找恒星间的航线</translation>
    </message>
    <message>
        <source>R&amp;each from Here</source>
        <translation>此处的可达范围(&amp;E)</translation>
    </message>
    <message>
        <source>Colour the map by jumps from the selected star</source>
        <translation>按距所选恒星的跳跃次数为地图着色</translation>
    </message>
    <message>
        <source>The stars have changed since they were selected, so no query describes them now. Select them again.</source>
        <translation>这些恒星在选中后已有变化，已无法用查询描述。请重新选择。</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select every star</source>
        <translation>选择所有恒星</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>取消选择(&amp;N)</translation>
    </message>
    <message>
        <source>Select no star</source>
        <translation>不选择任何恒星</translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation>反选(&amp;I)</translation>
    </message>
    <message>
        <source>Select the stars that are not selected</source>
        <translation>选择未选中的恒星</translation>
    </message>
    <message>
        <source>Select All &amp;Matches</source>
        <translation>选择所有匹配项(&amp;M)</translation>
    </message>
    <message>
        <source>Select the stars that match the filter</source>
        <translation>选择匹配筛选器的恒星</translation>
    </message>
    <message>
        <source>No star matches the filter.</source>
        <translation>没有恒星匹配筛选器。</translation>
    </message>
    <message>
        <source>Select &amp;Pinned Stars</source>
        <translation>选择已固定的恒星(&amp;P)</translation>
    </message>
    <message>
        <source>Select the stars that regenerating keeps</source>
        <translation>选择重新生成时会保留的恒星</translation>
    </message>
    <message>
        <source>No star is pinned.</source>
        <translation>没有已固定的恒星。</translation>
    </message>
    <message>
        <source>&amp;Filter to Selection</source>
        <translation>按选区筛选(&amp;F)</translation>
    </message>
    <message>
        <source>Make the region or the query that chose the selection the filter</source>
        <translation>将产生此选区的区域或查询设为筛选器</translation>
    </message>
    <message>
        <source>Trans&amp;form…</source>
        <translation>变换(&amp;F)…</translation>
    </message>
    <message>
        <source>Move, rotate or scale the selection by typed amounts</source>
        <translation>按输入的数值移动、旋转或缩放选区</translation>
    </message>
    <message>
        <source>Add &amp;Planet</source>
        <translation>添加行星(&amp;P)</translation>
    </message>
    <message>
        <source>Add a planet round the selected star</source>
        <translation>添加环绕所选恒星的行星</translation>
    </message>
    <message>
        <source>Add &amp;Moon</source>
        <translation>添加卫星(&amp;M)</translation>
    </message>
    <message>
        <source>Add a moon round the selected planet</source>
        <translation>添加环绕所选行星的卫星</translation>
    </message>
    <message>
        <source>Add &amp;Belt</source>
        <translation>添加小行星带(&amp;B)</translation>
    </message>
    <message>
        <source>Add a belt round the selected star</source>
        <translation>添加环绕所选恒星的小行星带</translation>
    </message>
    <message>
        <source>Add Rin&amp;g</source>
        <translation>添加行星环(&amp;G)</translation>
    </message>
    <message>
        <source>Add a ring round the selected planet or moon</source>
        <translation>为所选行星或卫星添加环</translation>
    </message>
    <message>
        <source>Add &amp;Station</source>
        <translation>添加空间站(&amp;S)</translation>
    </message>
    <message>
        <source>Add a station round the selected body</source>
        <translation>添加环绕所选天体的空间站</translation>
    </message>
    <message>
        <source>Add &amp;Companion Star</source>
        <translation>添加伴星(&amp;C)</translation>
    </message>
    <message>
        <source>Add another star round the selected star</source>
        <translation>添加环绕所选恒星的另一颗恒星</translation>
    </message>
    <message>
        <source>Move to &amp;Orbit</source>
        <translation>移至轨道(&amp;O)</translation>
    </message>
    <message>
        <source>Make the selected body go round another, or drag it in the outline</source>
        <translation>让所选天体环绕另一天体，也可在大纲中拖动它</translation>
    </message>
    <message>
        <source>No other bodies</source>
        <translation>没有其他天体</translation>
    </message>
    <message>
        <source>&amp;Focus on Body</source>
        <translation>聚焦天体(&amp;F)</translation>
    </message>
    <message>
        <source>Go close to the selected body</source>
        <translation>靠近所选天体</translation>
    </message>
    <message>
        <source>Re&amp;name Body</source>
        <translation>重命名天体(&amp;N)</translation>
    </message>
    <message>
        <source>Type a new name for the body</source>
        <translation>为天体输入新名称</translation>
    </message>
    <message>
        <source>Add a copy of the selected body and all that goes round it</source>
        <translation>为所选天体及环绕它的所有天体添加副本</translation>
    </message>
    <message>
        <source>&amp;Delete Body</source>
        <translation>删除天体(&amp;D)</translation>
    </message>
    <message>
        <source>Delete the selected body and all that goes round it</source>
        <translation>删除所选天体及环绕它的所有天体</translation>
    </message>
    <message>
        <source>&amp;Whole System</source>
        <translation>整个恒星系(&amp;W)</translation>
    </message>
    <message>
        <source>Show the whole system</source>
        <translation>显示整个恒星系</translation>
    </message>
    <message>
        <source>&amp;True Scale</source>
        <translation>真实比例(&amp;T)</translation>
    </message>
    <message>
        <source>Draw sizes and distances as they are</source>
        <translation>按实际大小和距离绘制</translation>
    </message>
    <message>
        <source>Pl&amp;ay or Pause</source>
        <translation>播放或暂停(&amp;A)</translation>
    </message>
    <message>
        <source>Start or stop time</source>
        <translation>开始或停止时间流逝</translation>
    </message>
    <message>
        <source>Back to Day &amp;0</source>
        <translation>回到第 0 天(&amp;0)</translation>
    </message>
    <message>
        <source>Put every body where it starts</source>
        <translation>将所有天体放回初始位置</translation>
    </message>
    <message>
        <source>&amp;Enter System</source>
        <translation>进入恒星系(&amp;E)</translation>
    </message>
    <message>
        <source>Go into the selected star&apos;s system</source>
        <translation>进入所选恒星的恒星系</translation>
    </message>
    <message>
        <source>Lea&amp;ve System</source>
        <translation>离开恒星系(&amp;V)</translation>
    </message>
    <message>
        <source>Return to the galaxy, as you left it</source>
        <translation>返回先前的星系视图</translation>
    </message>
    <message>
        <source>&amp;Re-roll System</source>
        <translation>重新随机生成恒星系(&amp;R)</translation>
    </message>
    <message>
        <source>Replace this system with a new random one</source>
        <translation>用随机生成的新恒星系替换此恒星系</translation>
    </message>
    <message>
        <source>&amp;Top View</source>
        <translation>俯视图(&amp;T)</translation>
    </message>
    <message>
        <source>Look straight down, without perspective</source>
        <translation>垂直俯视，无透视</translation>
    </message>
    <message>
        <source>&amp;Side View</source>
        <translation>侧视图(&amp;S)</translation>
    </message>
    <message>
        <source>Look along the plane, without perspective</source>
        <translation>沿星系平面观看，无透视</translation>
    </message>
    <message>
        <source>&amp;Perspective View</source>
        <translation>透视图(&amp;P)</translation>
    </message>
    <message>
        <source>Look at a slant, in perspective</source>
        <translation>斜向观看，带透视</translation>
    </message>
    <message>
        <source>Show on &amp;Map</source>
        <translation>在地图上显示(&amp;M)</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>平衡</translation>
    </message>
    <message>
        <source>Compare &amp;Starts</source>
        <translation>比较起点(&amp;S)</translation>
    </message>
    <message>
        <source>Compare starts by what lies within some jumps</source>
        <translation>按若干次跳跃内的情况比较各起点</translation>
    </message>
    <message>
        <source>Chokepoints</source>
        <translation>咽喉点</translation>
    </message>
    <message>
        <source>Find &amp;Chokepoints</source>
        <translation>查找咽喉点(&amp;C)</translation>
    </message>
    <message>
        <source>Show the stars that split the network, or carry most traffic</source>
        <translation>显示会切断网络或流量最大的恒星</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Chart a &amp;Field</source>
        <translation>绘制字段图表(&amp;F)</translation>
    </message>
    <message>
        <source>Chart any field over the stars that match the filter</source>
        <translation>针对匹配筛选器的恒星，绘制任一字段的图表</translation>
    </message>
    <message>
        <source>Copy S&amp;tarts as CSV</source>
        <translation>复制起点为 CSV(&amp;T)</translation>
    </message>
    <message>
        <source>Copy the Balance panel&apos;s table</source>
        <translation>复制“平衡”面板的表格</translation>
    </message>
    <message>
        <source>Copy C&amp;hokepoints as CSV</source>
        <translation>复制咽喉点为 CSV(&amp;H)</translation>
    </message>
    <message>
        <source>Copy the Chokepoints panel&apos;s lists</source>
        <translation>复制“咽喉点”面板的列表</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>Moved, along the line</source>
        <translation>已沿线移动</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>已重命名</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>Lane added</source>
        <translation>已添加航道</translation>
    </message>
    <message>
        <source>Lane cut</source>
        <translation>已切断航道</translation>
    </message>
    <message>
        <source>Lane changed</source>
        <translation>已更改航道</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Zoom in to see them all</source>
        <translation>放大以查看全部</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>正在读取</translation>
    </message>
    <message>
        <source>The galaxy could not be read.</source>
        <translation>无法读取星系。</translation>
    </message>
    <message>
        <source>Galaxies (*.galaxy)</source>
        <translation>星系 (*.galaxy)</translation>
    </message>
    <message>
        <source>Git needs %1, which was not found. Install it beside the editor.</source>
        <translation>Git 需要 %1，但未找到。请将其安装到编辑器所在的文件夹。</translation>
    </message>
    <message>
        <source>Let git compare and merge galaxies?</source>
        <translation>是否让 git 比较和合并星系？</translation>
    </message>
    <message>
        <source>In the repository that holds this file, it adds a line to .gitattributes and tells git to call Starwright for .galaxy files. Each clone needs this once.</source>
        <translation>这会在此文件所在的仓库中向 .gitattributes 添加一行，并让 git 调用 Starwright 处理 .galaxy 文件。每个克隆都需设置一次。</translation>
    </message>
    <message>
        <source>Set Up</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Setting Up Git</source>
        <translation>正在设置 Git</translation>
    </message>
    <message>
        <source>Git was not set up.</source>
        <translation>未能设置 Git。</translation>
    </message>
    <message>
        <source>Deleting</source>
        <translation>正在删除</translation>
    </message>
    <message>
        <source>Nothing was deleted.</source>
        <translation>未删除任何内容。</translation>
    </message>
    <message numerus="yes">
        <source>There are %Ln more reference(s).</source>
        <translation>
            <numerusform>另有 %Ln 处引用。</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleting clears these references. Undo brings them back.</source>
        <translation>删除会清除这些引用。撤销可将其恢复。</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>是否删除 %1？</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln star(s)?</source>
        <translation>
            <numerusform>是否删除 %Ln 颗恒星？</numerusform>
        </translation>
    </message>
    <message>
        <source>This file exists, and would be replaced.</source>
        <translation>此文件已存在，将被替换。</translation>
    </message>
    <message>
        <source>The preset exports each time that you save the galaxy.</source>
        <translation>此预设会在每次保存星系时导出。</translation>
    </message>
    <message>
        <source>Export to this place?</source>
        <translation>是否导出到此位置？</translation>
    </message>
    <message>
        <source>Let the preset &quot;%1&quot; write here?</source>
        <translation>是否允许预设“%1”写入此处？</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>You will be asked again.</source>
        <translation>之后会再次询问。</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>替换 %1？</translation>
    </message>
    <message>
        <source>A file of this name already exists.</source>
        <translation>已存在同名文件。</translation>
    </message>
    <message>
        <source>The filter&apos;s name:</source>
        <translation>筛选器名称：</translation>
    </message>
    <message>
        <source>Undoing</source>
        <translation>正在撤销</translation>
    </message>
    <message>
        <source>Redoing</source>
        <translation>正在重做</translation>
    </message>
    <message>
        <source>Nothing was undone or redone.</source>
        <translation>未撤销或重做任何操作。</translation>
    </message>
    <message numerus="yes">
        <source>The details hold %Ln more warning(s).</source>
        <translation>
            <numerusform>详细信息中还有 %Ln 条警告。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Learned from %Ln example(s).</source>
        <translation>
            <numerusform>已从 %Ln 个示例中学习。</numerusform>
        </translation>
    </message>
    <message>
        <source>They give more than %1 names.</source>
        <translation>可生成 %1 个以上的名称。</translation>
    </message>
    <message numerus="yes">
        <source>After about %Ln name(s), numerals are added.</source>
        <translation>
            <numerusform>约 %Ln 个名称之后会加上序号。</numerusform>
        </translation>
    </message>
    <message>
        <source>A desktop editor for galaxies.</source>
        <translation>桌面星系编辑器。</translation>
    </message>
    <message>
        <source>The galaxy to open. Without it, one is generated.</source>
        <translation>要打开的星系。省略则生成一个。</translation>
    </message>
    <message>
        <source>starwright-cli works without a window.</source>
        <translation>starwright-cli 无需窗口即可运行。</translation>
    </message>
    <message>
        <source>Starwright cannot start.</source>
        <translation>Starwright 无法启动。</translation>
    </message>
    <message>
        <source>Keep zooming to enter the system of %1.</source>
        <translation>继续放大即可进入 %1 的恒星系。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln island(s)</source>
        <translation>
            <numerusform>%Ln 个孤岛</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s), with %1</source>
        <translation>
            <numerusform>%Ln 颗恒星，含 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more, in other colours</source>
        <translation>
            <numerusform>另有 %Ln 个，以其他颜色显示</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) without a lane</source>
        <translation>
            <numerusform>%Ln 颗恒星没有航道</numerusform>
        </translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>首选项…</translation>
    </message>
    <message>
        <source>Choose the units, the theme, the language and the shortcuts</source>
        <translation>选择单位、主题、语言和快捷键</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Reached, as it must be</source>
        <translation>可到达，符合要求</translation>
    </message>
    <message>
        <source>Must not be reached</source>
        <translation>不应到达</translation>
    </message>
    <message>
        <source>Duplicate names</source>
        <translation>名称重复</translation>
    </message>
    <message>
        <source>Empty names</source>
        <translation>名称为空</translation>
    </message>
    <message>
        <source>Stacked stars</source>
        <translation>恒星重叠</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>孤岛</translation>
    </message>
    <message>
        <source>Overlong lanes</source>
        <translation>航道过长</translation>
    </message>
    <message>
        <source>Broken route</source>
        <translation>航线中断</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation>规则：%1</translation>
    </message>
    <message>
        <source>HH:mm:ss</source>
        <translation>HH:mm:ss</translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>今天 %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>This galaxy was never saved. Recover opens it as it was.</source>
        <translation>此星系从未保存过。“恢复”会按原样打开它。</translation>
    </message>
    <message>
        <source>Recover opens %1 with this work as one step. The file stays as it is until you save.</source>
        <translation>“恢复”会打开 %1，并将此工作作为一个步骤应用。保存之前文件保持不变。</translation>
    </message>
    <message>
        <source>%1 has changed since. Recover opens it and merges this work in, and you settle any conflicts.</source>
        <translation>%1 此后已被更改。“恢复”会打开它并合并此工作，如有冲突则由您解决。</translation>
    </message>
    <message>
        <source>%1 is gone or cannot be read. If it was moved, choose Later and open it: the work is offered again. Without it, Recover opens only the chart and the stars that the work touched.</source>
        <translation>%1 已不存在或无法读取。如果文件已移动，请选择“稍后”并打开它，届时会再次提示恢复。没有该文件时，“恢复”只会打开星图和此工作涉及的恒星。</translation>
    </message>
    <message>
        <source>The recovery files are damaged, so this work cannot be recovered. No galaxy&apos;s own file is harmed.</source>
        <translation>恢复文件已损坏，无法恢复此工作。各星系自身的文件均未受损。</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>合并…</translation>
    </message>
    <message>
        <source>Keep both your changes and those in the file</source>
        <translation>同时保留您的更改和文件中的更改</translation>
    </message>
    <message>
        <source>Save a Copy…</source>
        <translation>保存副本…</translation>
    </message>
    <message>
        <source>Save your galaxy under another name, and go on working there</source>
        <translation>以另一名称保存星系，并在其中继续工作</translation>
    </message>
    <message>
        <source>Discard and Reload</source>
        <translation>放弃并重新加载</translation>
    </message>
    <message>
        <source>Take what the file holds. Undo brings your changes back.</source>
        <translation>采用文件中的内容。撤销即可找回您的更改。</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Save your galaxy in another place</source>
        <translation>将星系保存到其他位置</translation>
    </message>
    <message>
        <source>Save Again</source>
        <translation>重新保存</translation>
    </message>
    <message>
        <source>Write your galaxy where its file was</source>
        <translation>将星系写入其文件原来的位置</translation>
    </message>
    <message>
        <source>Replace the File</source>
        <translation>替换文件</translation>
    </message>
    <message>
        <source>Write your galaxy over what is there now</source>
        <translation>用您的星系覆盖现有内容</translation>
    </message>
    <message>
        <source>Discard and Open</source>
        <translation>放弃并打开</translation>
    </message>
    <message>
        <source>Close your galaxy without saving, and open the one in the file</source>
        <translation>关闭您的星系而不保存，并打开文件中的星系</translation>
    </message>
    <message>
        <source>Another program has changed %1, and you have unsaved changes.</source>
        <translation>另一程序更改了 %1，而您有未保存的更改。</translation>
    </message>
    <message>
        <source>In the file: %1.</source>
        <translation>文件中：%1。</translation>
    </message>
    <message>
        <source>%1 is gone.</source>
        <translation>%1 已不存在。</translation>
    </message>
    <message>
        <source>It was deleted or moved, or its drive is missing. Your galaxy is still here.</source>
        <translation>它已被删除或移动，或所在驱动器不可用。您的星系仍在。</translation>
    </message>
    <message>
        <source>Another program has put a different galaxy in %1.</source>
        <translation>另一程序在 %1 中写入了不同的星系。</translation>
    </message>
    <message>
        <source>It is no copy of yours, so the two cannot be merged.</source>
        <translation>它不是您星系的副本，因此两者无法合并。</translation>
    </message>
    <message>
        <source>The galaxy&apos;s file can no longer be read.</source>
        <translation>星系文件已无法读取。</translation>
    </message>
    <message>
        <source>The galaxy was not saved. Your work is still here.</source>
        <translation>星系未保存。您的工作仍在。</translation>
    </message>
    <message>
        <source>Jupiters</source>
        <translation>倍木星</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>years</source>
        <translation>年</translation>
    </message>
    <message numerus="yes">
        <source>%Ln planet(s)</source>
        <translation>
            <numerusform>%Ln 颗行星</numerusform>
        </translation>
    </message>
    <message>
        <source>No planets</source>
        <translation>没有行星</translation>
    </message>
    <message numerus="yes">
        <source>%Ln moon(s)</source>
        <translation>
            <numerusform>%Ln 颗卫星</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln star(s)</source>
        <translation>
            <numerusform>添加 %Ln 颗恒星</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paint %Ln star(s)</source>
        <translation>
            <numerusform>涂绘 %Ln 颗恒星</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln star(s)</source>
        <translation>
            <numerusform>移除 %Ln 颗恒星</numerusform>
        </translation>
    </message>
    <message>
        <source>Brushes work on the galaxy&apos;s plane. Look at it from above.</source>
        <translation>笔刷作用于星系平面。请从上方俯视。</translation>
    </message>
    <message>
        <source>Escape drops the stroke.</source>
        <translation>按 Escape 放弃这一笔。</translation>
    </message>
    <message>
        <source>R&amp;uler</source>
        <translation>标尺(&amp;U)</translation>
    </message>
    <message>
        <source>Measure between stars or points</source>
        <translation>测量恒星或点之间的距离</translation>
    </message>
    <message>
        <source>Matches only</source>
        <translation>仅匹配项</translation>
    </message>
    <message>
        <source>While a filter is on, pass over the stars that it dims</source>
        <translation>启用筛选器时，跳过被调暗的恒星</translation>
    </message>
    <message>
        <source>Selecting</source>
        <translation>正在选择</translation>
    </message>
    <message>
        <source>&amp;Box Select</source>
        <translation>框选(&amp;B)</translation>
    </message>
    <message>
        <source>Select the stars in a box</source>
        <translation>选择方框内的恒星</translation>
    </message>
    <message>
        <source>&amp;Lasso Select</source>
        <translation>套索选择(&amp;L)</translation>
    </message>
    <message>
        <source>Select the stars that you draw round</source>
        <translation>选择圈出的恒星</translation>
    </message>
    <message>
        <source>Type a radius for the last sphere, and for the next click</source>
        <translation>输入半径，用于上一个球体和下一次单击</translation>
    </message>
    <message>
        <source>S&amp;phere Select</source>
        <translation>球选(&amp;P)</translation>
    </message>
    <message>
        <source>Select the stars within a distance</source>
        <translation>选择一定距离内的恒星</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>吸附</translation>
    </message>
    <message>
        <source>Drag in whole steps. Holding Ctrl does the opposite.</source>
        <translation>按整步长拖动。按住 Ctrl 则相反。</translation>
    </message>
    <message>
        <source>Snapping step</source>
        <translation>吸附步长</translation>
    </message>
    <message>
        <source>By</source>
        <translation>变换量</translation>
    </message>
    <message>
        <source>Own centre</source>
        <translation>自身中心</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>原点</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>轴心</translation>
    </message>
    <message>
        <source>The pivot, which stays in place. Edit &gt; Transform takes any other.</source>
        <translation>位置保持不变的轴心。可在“编辑 &gt; 变换”中指定其他轴心。</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>移动(&amp;M)</translation>
    </message>
    <message>
        <source>Move the selection, in the plane or in height</source>
        <translation>在平面内或沿高度移动选区</translation>
    </message>
    <message>
        <source>x; y; z in %1</source>
        <translation>x; y; z（%1）</translation>
    </message>
    <message>
        <source>Type how far to move, as in %1, and press Enter</source>
        <translation>输入移动距离（例如 %1），然后按 Enter</translation>
    </message>
    <message>
        <source>&amp;Rotate</source>
        <translation>旋转(&amp;R)</translation>
    </message>
    <message>
        <source>Turn the selection</source>
        <translation>旋转选区</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>度</translation>
    </message>
    <message>
        <source>Type how far to turn, anticlockwise as seen from above, and press Enter</source>
        <translation>输入旋转角度（俯视为逆时针），然后按 Enter</translation>
    </message>
    <message>
        <source>S&amp;cale</source>
        <translation>缩放(&amp;C)</translation>
    </message>
    <message>
        <source>Spread the selection, or draw it together</source>
        <translation>散开或收拢选区</translation>
    </message>
    <message>
        <source> ×</source>
        <translation> ×</translation>
    </message>
    <message>
        <source>factor</source>
        <translation>系数</translation>
    </message>
    <message>
        <source>Type a factor, or one for each of x, y and z, and press Enter</source>
        <translation>输入一个系数，或分别输入 x、y、z 的系数，然后按 Enter</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not X,Y,Z. Give them in %2, as in %3.</source>
        <extracomment>%2 is a unit of length, and %3 three numbers.</extracomment>
        <translation>“%1”不是 X,Y,Z。请以 %2 为单位输入，例如 %3。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an angle. Give degrees, as in %2.</source>
        <translation>“%1”不是角度。请输入度数，例如 %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a scale. Give one factor, as in %2, or one for each axis, as in %3.</source>
        <translation>“%1”不是缩放比例。请输入一个系数（如 %2），或每轴一个（如 %3）。</translation>
    </message>
    <message>
        <source>Habitable zone</source>
        <translation>宜居带</translation>
    </message>
    <message>
        <source>Frost line</source>
        <translation>冰冻线</translation>
    </message>
    <message>
        <source>%1 km</source>
        <translation>%1 km</translation>
    </message>
    <message>
        <source>%1 AU</source>
        <translation>%1 AU</translation>
    </message>
    <message>
        <source>Orbit: %1</source>
        <translation>轨道：%1</translation>
    </message>
    <message>
        <source>Period: %1 days</source>
        <translation>周期：%1 天</translation>
    </message>
    <message>
        <source>Period: %1 years</source>
        <translation>周期：%1 年</translation>
    </message>
    <message>
        <source>The system map needs the OpenGL renderer plugin of Qt 3D, which could not be loaded. Reinstall Qt 3D, and start Starwright again.</source>
        <translation>恒星系地图需要 Qt 3D 的 OpenGL 渲染器插件，但该插件无法加载。请重新安装 Qt 3D，然后重启 Starwright。</translation>
    </message>
    <message>
        <source>The system map needs OpenGL 3.3, which this display does not offer. Update the graphics driver, and start Starwright again.</source>
        <translation>恒星系地图需要 OpenGL 3.3，但当前显示设备不支持。请更新显卡驱动程序，然后重启 Starwright。</translation>
    </message>
    <message numerus="yes">
        <source>Its stored system cannot have %Ln station(s). %1</source>
        <translation>
            <numerusform>其已存储的恒星系不能有 %Ln 个空间站。%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Compare with Anot&amp;her File…</source>
        <translation>与其他文件比较(&amp;H)…</translation>
    </message>
    <message>
        <source>Fly &amp;There</source>
        <translation>飞往该处(&amp;T)</translation>
    </message>
    <message>
        <source>Keyboard &amp;Focus</source>
        <translation>键盘焦点(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Next Panel</source>
        <translation>下一个面板(&amp;N)</translation>
    </message>
    <message>
        <source>Give the keyboard to the next panel</source>
        <translation>将键盘焦点移到下一个面板</translation>
    </message>
    <message>
        <source>&amp;Previous Panel</source>
        <translation>上一个面板(&amp;P)</translation>
    </message>
    <message>
        <source>Give the keyboard to the previous panel</source>
        <translation>将键盘焦点移到上一个面板</translation>
    </message>
    <message>
        <source>Back to the &amp;Map</source>
        <translation>回到地图(&amp;M)</translation>
    </message>
    <message>
        <source>Give the keyboard to the map</source>
        <translation>将键盘焦点移到地图</translation>
    </message>
    <message>
        <source>D&amp;uplicate Body</source>
        <translation>创建天体副本(&amp;U)</translation>
    </message>
    <message>
        <source>Click or drag. %1 and %2 change the size.</source>
        <translation>单击或拖动。按 %1 和 %2 调整大小。</translation>
    </message>
    <message>
        <source>Starwright met a fault of its own (%1).</source>
        <translation>Starwright 遇到了自身的故障 (%1)。</translation>
    </message>
    <message>
        <source>Links with no link back become one-way lanes: %1.</source>
        <translation>没有反向链接的链接将成为单向航道：%1。</translation>
    </message>
    <message numerus="yes">
        <source>These files have no planet node for %Ln object(s), such as %1, so stations may be missing. If another file has the planets, import the whole folder.</source>
        <translation>
            <numerusform>这些文件缺少 %Ln 个天体（如 %1）的 planet 节点，因此可能缺少空间站。如果这些行星在其他文件中，请导入整个文件夹。</numerusform>
        </translation>
    </message>
    <message>
        <source>Systems with no known distance or direction are left out: %1.</source>
        <translation>略去距离或方向未知的恒星系：%1。</translation>
    </message>
    <message>
        <source>Rogue planets, which have no star, are left out: %1.</source>
        <translation>略去没有恒星的流浪行星：%1。</translation>
    </message>
    <message>
        <source>The import skips this: %1</source>
        <translation>导入时跳过此项：%1</translation>
    </message>
    <message>
        <source>Retracted planets are left out: %1.</source>
        <translation>略去被撤回的行星：%1。</translation>
    </message>
    <message>
        <source>Orbits with no size or period are guessed, from a separation or a limit if given: %1.</source>
        <translation>缺少大小和周期的轨道为推测所得（如有间距或限值则以其为据）：%1。</translation>
    </message>
    <message>
        <source>A missing period or size of orbit is derived by Kepler&apos;s third law: %1.</source>
        <translation>缺失的轨道周期或大小按开普勒第三定律推算：%1。</translation>
    </message>
    <message>
        <source>A missing mass, radius or star&apos;s temperature is estimated: %1.</source>
        <translation>缺失的质量、半径或恒星温度为估算值：%1。</translation>
    </message>
    <message numerus="yes">
        <source>The &quot;%1&quot; of %Ln star(s) is not among the imported stars, and is left empty.</source>
        <translation>
            <numerusform>有 %Ln 颗恒星的“%1”不在导入的恒星之中，将留空。</numerusform>
        </translation>
    </message>
    <message>
        <source>These keys of the stars are left out, since &quot;fields&quot; does not define them: %1.</source>
        <translation>恒星的以下键未在“fields”中定义，将被略去：%1。</translation>
    </message>
    <message>
        <source>A JSON export states its own unit, axes and scale, so yours are not used.</source>
        <translation>JSON 导出文件自带单位、坐标轴和比例，因此不采用您的设置。</translation>
    </message>
    <message numerus="yes">
        <source>%1 is written without %Ln imported system(s) that the galaxy still has. To keep the whole map, export all stars.</source>
        <translation>
            <numerusform>写入的 %1 不含星系中仍有的 %Ln 个已导入恒星系。要保留整张地图，请导出所有恒星。</numerusform>
        </translation>
    </message>
    <message>
        <source>A body&apos;s id must be a whole number, from 0.</source>
        <translation>天体的 ID 必须是从 0 起的整数。</translation>
    </message>
    <message>
        <source>A body needs a kind, so that column cannot be left out.</source>
        <translation>天体必须有种类，因此不能略去该列。</translation>
    </message>
    <message numerus="yes">
        <source>The import leaves out %Ln row(s) with no known distance, starting here.</source>
        <translation>
            <numerusform>从此处起，导入时略去 %Ln 个距离未知的行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %Ln row(s), starting here, x, y and z disagree with ra, dec and distance. The import uses x, y and z.</source>
        <translation>
            <numerusform>从此处起，有 %Ln 行的 x、y、z 与 ra、dec、distance 不符。导入时采用 x、y、z。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %Ln row(s), starting here, class disagrees with spectral, or station with stations. The import uses spectral and stations.</source>
        <translation>
            <numerusform>从此处起，有 %Ln 行的 class 与 spectral 不符，或 station 与 stations 不符。导入时采用 spectral 和 stations。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table has %Ln row(s) shorter than the header, starting here. The last cells count as blank.</source>
        <translation>
            <numerusform>从此处起，有 %Ln 行比表头短。末尾的单元格视为空白。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %Ln row(s), starting here, a value under no heading is not imported.</source>
        <translation>
            <numerusform>从此处起，有 %Ln 行含没有列标题的值，这些值不予导入。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import skips %Ln bad row(s) of %1.</source>
        <translation>
            <numerusform>导入时跳过 %1 中的 %Ln 个错误行。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is an Unreal DataTable, which does not state its axes or scale, so its positions are taken as they are written. To bring a galaxy back whole, export JSON.</source>
        <translation>%1 是 Unreal DataTable，其中未注明坐标轴和比例，因此位置按原值读取。要完整导回星系，请导出 JSON。</translation>
    </message>
    <message>
        <source>These columns of %1 are not imported, since Starwright works out fields of those names by itself: %2. To keep one, make it a new field (--new-field).</source>
        <translation>%1 的以下列不予导入，因为 Starwright 会自行计算同名字段：%2。要保留某列，请将其设为新字段 (--new-field)。</translation>
    </message>
    <message>
        <source>%1 has no header, so its columns are taken as x, y and z.</source>
        <translation>%1 没有表头，因此其各列被视为 x、y、z。</translation>
    </message>
    <message>
        <source>%1 has no z column, so it is read as a flat map, with z = 0.</source>
        <translation>%1 没有 z 列，因此按 z = 0 的平面地图读取。</translation>
    </message>
    <message>
        <source>A galaxy may have at most %1 custom fields, so these columns of %2 are not imported: %3. To make room for them, leave other columns out (--leave-out).</source>
        <translation>一个星系最多可有 %1 个自定义字段，因此 %2 的以下列不予导入：%3。要腾出空间，请略去其他列 (--leave-out)。</translation>
    </message>
    <message>
        <source>These columns of %1 are not imported: %2. To use one, map columns (--map).</source>
        <translation>%1 的以下列不予导入：%2。要使用某列，请映射列 (--map)。</translation>
    </message>
    <message>
        <source>never generated, since it was cut by hand</source>
        <translation>已手动切断，不再生成</translation>
    </message>
    <message>
        <source>not locked</source>
        <translation>未锁定</translation>
    </message>
    <message>
        <source>locked it</source>
        <translation>已将其锁定</translation>
    </message>
    <message>
        <source>erased region</source>
        <translation>已擦除的区域</translation>
    </message>
    <message>
        <source>generated work</source>
        <translation>生成的内容</translation>
    </message>
    <message>
        <source>A faction with no capital claims no stars: %1.</source>
        <translation>没有首都的势力不占有任何恒星：%1。</translation>
    </message>
    <message>
        <source>Private fields were left out: %1. To export them, include private fields (--include-private).</source>
        <translation>已略去私有字段：%1。要导出它们，请包含私有字段 (--include-private)。</translation>
    </message>
    <message>
        <source>The table of bodies is over %1 MB, so the stars come without planets. To read it anyway, import the folder&apos;s files by name. A JSON export brings planets back faster.</source>
        <translation>天体表格超过 %1 MB，因此导入的恒星不带行星。如仍要读取，请按文件名导入该文件夹中的文件。用 JSON 导出文件导回行星更快。</translation>
    </message>
    <message>
        <source>A folder is read in one format, so these files in %1 are passed over: %2. Import them by name.</source>
        <translation>一个文件夹只按一种格式读取，因此跳过 %1 中的这些文件：%2。请按文件名导入它们。</translation>
    </message>
    <message numerus="yes">
        <source>The import brings %Ln star(s) with a name that another star has, such as %1.</source>
        <translation>
            <numerusform>导入的恒星中有 %Ln 颗与其他恒星重名，如 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>No single star of this import has the id &quot;%1&quot;. A table of bodies must come with its own table of stars.</source>
        <translation>本次导入中没有唯一一颗 ID 为“%1”的恒星。天体表格必须与其对应的恒星表格一起导入。</translation>
    </message>
    <message>
        <source>Adding systems</source>
        <translation>正在添加恒星系</translation>
    </message>
    <message numerus="yes">
        <source>Other columns become %Ln custom field(s): %1.</source>
        <translation>
            <numerusform>其他列将成为 %Ln 个自定义字段：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import changes the kind or direction of %Ln lane(s) of the galaxy.</source>
        <translation>
            <numerusform>导入将更改星系中 %Ln 条航道的种类或方向。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import adds %Ln faction(s): %1.</source>
        <translation>
            <numerusform>导入将添加 %Ln 个势力：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import leaves the &quot;%1&quot; of %Ln star(s) empty.</source>
        <translation>
            <numerusform>导入时将 %Ln 颗恒星的“%1”留空。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import passes over %Ln row(s) of stars that were deleted since the export.</source>
        <translation>
            <numerusform>导入时跳过 %Ln 行，其恒星在导出后已被删除。</numerusform>
        </translation>
    </message>
    <message>
        <source>The cell under &quot;%1&quot; was changed, or belongs to another id. If you clear it, every value of the row that differs from the star&apos;s is taken.</source>
        <translation>“%1”下的单元格已被更改，或属于另一个 ID。如果将其清空，该行中所有与恒星现值不同的值都会被采用。</translation>
    </message>
    <message numerus="yes">
        <source>The import passes over %Ln cell(s) of &quot;%1&quot; that the spreadsheet seems to have rounded or rewritten. %2 If you meant that, make the change in Starwright.</source>
        <translation>
            <numerusform>导入时跳过“%1”中 %Ln 个似乎被电子表格舍入或改写的单元格。%2 如确需如此，请在 Starwright 中更改。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import passes over %Ln cell(s) of &quot;%1&quot; whose decimal point the spreadsheet seems to have misread. %2 Numbers that you edited are taken as they stand, so check them. To avoid this, open the export with English as the language of its numbers.</source>
        <translation>
            <numerusform>导入时跳过“%1”中 %Ln 个小数点似乎被电子表格误读的单元格。%2 您编辑过的数值会按原样采用，请加以核对。为避免此问题，打开导出文件时请将数字的语言设为英语。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import passes over %Ln blank cell(s) of &quot;%1&quot;, which must have a value. %2</source>
        <translation>
            <numerusform>导入时跳过“%1”中的 %Ln 个空白单元格，该列必须有值。%2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import passes over %Ln cell(s) of &quot;%1&quot;, which cannot be set. %2</source>
        <translation>
            <numerusform>导入时跳过“%1”中的 %Ln 个单元格，该列无法设置。%2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import passes over %Ln blank cell(s) of &quot;%1&quot; whose star is not in the sheet. %2 To clear one, write none.</source>
        <translation>
            <numerusform>导入时跳过“%1”中 %Ln 个所指恒星不在工作表中的空白单元格。%2 要清空，请填写 none。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; and &quot;%2&quot; disagree for %Ln star(s), such as %3, so the import passes over both. Make them agree, or delete one of the columns.</source>
        <translation>
            <numerusform>%Ln 颗恒星（如 %3）的“%1”与“%2”不一致，导入时两者都会跳过。请使其一致，或删除其中一列。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import passes over the changes to %Ln locked star(s), such as %1.</source>
        <translation>
            <numerusform>导入时跳过对 %Ln 颗已锁定恒星（如 %1）的更改。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %Ln star(s), such as %1, &quot;%2&quot; has changed since the export both in the sheet and in the galaxy. The import takes the sheet&apos;s value.</source>
        <translation>
            <numerusform>有 %Ln 颗恒星（如 %1）的“%2”自导出后在工作表和星系中都被更改过。导入时采用工作表中的值。</numerusform>
        </translation>
    </message>
    <message>
        <source>These files beside the galaxy&apos;s own sheets are passed over: %1. Import them by name.</source>
        <translation>跳过星系自有工作表之外的这些文件：%1。请按文件名导入它们。</translation>
    </message>
    <message>
        <source>More stars than the %1 asked for keep their stations, since those were imported, edited or locked.</source>
        <translation>保留空间站的恒星多于要求的 %1 颗，因为这些空间站是导入的、编辑过的或已锁定的。</translation>
    </message>
    <message>
        <source>To match the stars that have this value, write %1 = %2.</source>
        <translation>要匹配具有此值的恒星，请写 %1 = %2。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a share. Write it as 3% or as 0.03, up to 100%.</source>
        <translation>%1：“%2”不是比例。请写成 3% 或 0.03，最大 100%。</translation>
    </message>
    <message>
        <source>Layers: %1.

Example: xvfb-run -a starwright-cli render my.galaxy poster.png --size 8000x6000 --top</source>
        <translation>图层：%1。

示例：xvfb-run -a starwright-cli render my.galaxy poster.png --size 8000x6000 --top</translation>
    </message>
    <message>
        <source>How many of them get a station, as 3% or as 0.03. By default, none.</source>
        <translation>其中获得空间站的比例，写成 3% 或 0.03。默认没有。</translation>
    </message>
    <message>
        <source>There are no earlier versions. A save keeps the one that it replaces.</source>
        <translation>没有早期版本。保存时会保留被替换的版本。</translation>
    </message>
    <message>
        <source>Another program has saved the file since.</source>
        <translation>此后另一个程序保存过该文件。</translation>
    </message>
    <message>
        <source>The galaxy was saved, but the version before it was not kept. %1</source>
        <translation>星系已保存，但未能保留之前的版本。%1</translation>
    </message>
    <message>
        <source>Undone: %1.</source>
        <translation>已撤销：%1。</translation>
    </message>
    <message>
        <source>Redone: %1.</source>
        <translation>已重做：%1。</translation>
    </message>
    <message>
        <source>&amp;Show Rules and Problems</source>
        <translation>显示规则和问题(&amp;S)</translation>
    </message>
    <message>
        <source>Open the Problems panel</source>
        <translation>打开“问题”面板</translation>
    </message>
    <message>
        <source>Arm %1</source>
        <translation>旋臂 %1</translation>
    </message>
    <message>
        <source>No star is left in this arm.</source>
        <translation>此旋臂中已没有恒星。</translation>
    </message>
    <message>
        <source>Select the stars of this arm, from the bulge to the rim</source>
        <translation>选择此旋臂从核球到边缘的恒星</translation>
    </message>
    <message>
        <source>Select Spiral A&amp;rm</source>
        <translation>选择旋臂(&amp;R)</translation>
    </message>
    <message>
        <source>Names apart from the game&apos;s</source>
        <translation>名称与游戏自带的区分开</translation>
    </message>
    <message>
        <source>Ends each name in a new plugin with a space, so that it changes no system, planet or government that has the same name in the game.</source>
        <translation>在新插件的每个名称末尾加一个空格，以免改动游戏中同名的恒星系、行星或政府。</translation>
    </message>
    <message>
        <source>These fields are texts, so that their blanks stay blank, but are compared and sorted as numbers: %1.</source>
        <translation>这些字段被设为文本以保留空白，但按数值比较和排序：%1。</translation>
    </message>
    <message>
        <source>These fields are texts, since some of their numbers could be read in two ways: %1. Choose point or comma as the decimal mark (--decimal).</source>
        <translation>这些字段因部分数值有歧义而被设为文本：%1。请选择句点或逗号作为小数点符号 (--decimal)。</translation>
    </message>
    <message numerus="yes">
        <source>The import passes over %Ln row(s) without an id whose stars were added before, such as %1. To edit those stars in a sheet, export a new one.</source>
        <translation>
            <numerusform>导入将跳过 %Ln 个没有 ID 且其恒星此前已添加的行，例如 %1。要在表格中编辑这些恒星，请重新导出。</numerusform>
        </translation>
    </message>
    <message>
        <source>To erase imported or edited stars, choose Pinned too (--pinned-too).</source>
        <translation>要擦除导入或编辑过的恒星，请选择“含已固定” (--pinned-too)。</translation>
    </message>
    <message>
        <source>Stars that were imported, added or edited are pinned until you unpin them.</source>
        <translation>导入、添加或编辑过的恒星在取消固定之前保持固定。</translation>
    </message>
    <message numerus="yes">
        <source>Drawn or imported lanes, or other work, hold %Ln star(s), which can be deleted or erased but not unpinned.</source>
        <translation>
            <numerusform>绘制或导入的航道或其他内容引用了 %Ln 颗恒星，它们可以删除或擦除，但不能取消固定。</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the filter&apos;s name, and one of --where, --rename and --remove.</source>
        <translation>请指定筛选器名称，以及 --where、--rename、--remove 之一。</translation>
    </message>
    <message>
        <source>Give the preset&apos;s name, and either what to change or --remove.</source>
        <translation>请指定预设名称，以及要更改的内容或 --remove。</translation>
    </message>
    <message>
        <source>Add Field…</source>
        <translation>添加字段…</translation>
    </message>
    <message>
        <source>Define a custom field, which every star then has</source>
        <translation>定义自己的字段，每颗恒星都将拥有该字段</translation>
    </message>
    <message>
        <source>No arms are known here: use the lasso</source>
        <translation>此处没有已知的旋臂：请使用套索</translation>
    </message>
    <message>
        <source>Fly Route</source>
        <translation>沿航线飞行</translation>
    </message>
    <message>
        <source>Fly along this route</source>
        <translation>沿此航线飞行</translation>
    </message>
    <message>
        <source>as imported</source>
        <translation>保持导入时的状态</translation>
    </message>
    <message numerus="yes">
        <source>Spared %Ln star(s) whose faction was painted, typed or imported.</source>
        <translation>
            <numerusform>已跳过 %Ln 颗势力为涂绘、输入或导入的恒星。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This cuts %Ln imported lane(s).</source>
        <translation>
            <numerusform>这会切断 %Ln 条导入的航道。</numerusform>
        </translation>
    </message>
    <message>
        <source>To thin imported stars, choose Imported too (--imported-too).</source>
        <translation>要稀疏化导入的恒星，请选择“含已导入”(--imported-too)。</translation>
    </message>
    <message numerus="yes">
        <source>Thinning spares pinned and locked stars, so it leaves %Ln star(s) more than was asked.</source>
        <translation>
            <numerusform>稀疏化会保留已固定和已锁定的恒星，因此比要求的多留下 %Ln 颗。</numerusform>
        </translation>
    </message>
    <message>
        <source>Thin the stars that the galaxy was imported with, too.</source>
        <translation>同时稀疏化随星系一起导入的恒星。</translation>
    </message>
    <message>
        <source>Also take stars whose faction was painted, typed or imported.</source>
        <translation>同时占有势力为涂绘、输入或导入的恒星。</translation>
    </message>
    <message>
        <source>Imported too</source>
        <translation>含已导入</translation>
    </message>
    <message>
        <source>Thin the stars that the galaxy was imported with, too. Those that you have edited singly, locked or referred to are kept.</source>
        <translation>同时稀疏化随星系一起导入的恒星。单独编辑过、已锁定或被引用的恒星会保留。</translation>
    </message>
</context>
<context>
    <name>starwright::ActionRegistry</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>选择(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation>设计(&amp;D)</translation>
    </message>
    <message>
        <source>T&amp;ravel</source>
        <translation>航行(&amp;R)</translation>
    </message>
    <message>
        <source>S&amp;ystem</source>
        <translation>恒星系(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>前往(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Chart</source>
        <translation>星图(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
</context>
<context>
    <name>starwright::AnalysisPanel</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>正在处理</translation>
    </message>
    <message>
        <source>%1… %L2%</source>
        <translation>%1… %L2%</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
</context>
<context>
    <name>starwright::AncestorBox</name>
    <message>
        <source>I do not have it</source>
        <translation>我没有</translation>
    </message>
    <message>
        <source>My saved file: their copy was made from it</source>
        <translation>我已保存的文件：对方副本由它而来</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>其他文件…</translation>
    </message>
    <message>
        <source>The common ancestor is the galaxy as it was when their copy was made. It shows who changed what since.</source>
        <translation>共同祖先是对方创建副本时的星系，可据此判断此后谁改了什么。</translation>
    </message>
    <message>
        <source>Common &amp;ancestor</source>
        <translation>共同祖先(&amp;A)</translation>
    </message>
    <message>
        <source>Choose the Common Ancestor</source>
        <translation>选择共同祖先</translation>
    </message>
    <message>
        <source>Without it, you choose wherever the two copies differ. Stars that either of you added are kept, and those that either deleted go, unless they hold work done by hand.</source>
        <translation>若没有共同祖先，两个副本的每处差异都需由您选择。任一方添加的恒星会保留，任一方删除的恒星会移除，除非其中含有手动编辑的内容。</translation>
    </message>
    <message>
        <source>This is right only if you have not saved since their copy was made. If you have, the merge would undo what you saved, so read what comes in.</source>
        <translation>仅当对方创建副本后您未再保存过，此选择才正确。否则合并会撤销您保存的内容，请仔细查看并入的内容。</translation>
    </message>
    <message>
        <source>What they changed since %1 comes in. You choose only where you both changed the same thing.</source>
        <translation>将并入对方自 %1 以来的更改。仅在双方更改了同一处时才需您选择。</translation>
    </message>
    <message>
        <source>Ask about &amp;every difference</source>
        <translation>询问每一处差异(&amp;E)</translation>
    </message>
    <message>
        <source>Keep nothing unasked, so that what one of you has removed can stay removed</source>
        <translation>不经询问不保留任何内容，使任一方删除的内容可以保持删除</translation>
    </message>
    <message>
        <source>Without it, work that only one copy has is kept, even if the other copy has removed it. You choose wherever else the two differ.</source>
        <translation>没有它时，仅存在于一个副本中的内容会被保留，即使另一个副本已将其删除。两者的其他差异由您选择。</translation>
    </message>
</context>
<context>
    <name>starwright::BalancePanel</name>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>≤ %L1</source>
        <translation>≤ %L1</translation>
    </message>
    <message>
        <source>Matches near each start</source>
        <translation>各起点附近的匹配项</translation>
    </message>
    <message>
        <source>Capitals</source>
        <translation>首都</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>选区</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>The stars to compare</source>
        <translation>要比较的恒星</translation>
    </message>
    <message>
        <source>tags = start</source>
        <translation>tags = start</translation>
    </message>
    <message>
        <source>The query that the starts match</source>
        <translation>起点所匹配的查询</translation>
    </message>
    <message>
        <source>Count within so many jumps of each start</source>
        <translation>在距各起点这些跳跃次数内计数</translation>
    </message>
    <message>
        <source>Another query</source>
        <translation>其他查询</translation>
    </message>
    <message>
        <source>A query whose matches are counted</source>
        <translation>要统计匹配项的查询</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>跳跃次数</translation>
    </message>
    <message>
        <source>Type a query that the starts match.</source>
        <translation>请输入起点所匹配的查询。</translation>
    </message>
    <message>
        <source>No faction has a capital. Take the starts from the selection or a query.</source>
        <translation>所有势力都没有首都。请从选区或查询中获取起点。</translation>
    </message>
    <message>
        <source>Select the stars to compare.</source>
        <translation>请选择要比较的恒星。</translation>
    </message>
    <message>
        <source>%1: %2 by jump %3</source>
        <translation>%1：%3 次跳跃内有 %2 个</translation>
    </message>
    <message>
        <source>Charted: &quot;%1&quot;, for starts %2 to %3 of %4. Click a cell to chart its query.</source>
        <translation>图表：“%1”，第 %2 至 %3 个起点，共 %4 个。单击单元格可绘制其查询的图表。</translation>
    </message>
</context>
<context>
    <name>starwright::BarChart</name>
    <message>
        <source>%L1M</source>
        <translation>%L1M</translation>
    </message>
    <message>
        <source>%L1k</source>
        <translation>%L1k</translation>
    </message>
</context>
<context>
    <name>starwright::BodyEdits</name>
    <message>
        <source>Gave %1 a new system. Undo brings the old one back.</source>
        <translation>已为 %1 生成新恒星系。撤销即可找回原来的。</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
</context>
<context>
    <name>starwright::BodyForm</name>
    <message>
        <source>%1, paired with %2</source>
        <translation>%1，与 %2 成对</translation>
    </message>
    <message>
        <source>%1 round %2</source>
        <translation>%1，环绕 %2</translation>
    </message>
    <message>
        <source>Habitable zone: %1 to %2 AU
Frost line: %3 AU</source>
        <translation>宜居带：%1 至 %2 AU
冰冻线：%3 AU</translation>
    </message>
    <message>
        <source>Temperature without air: %1 K (%2 °C)</source>
        <translation>无大气温度：%1 K（%2 °C）</translation>
    </message>
    <message>
        <source>Surface gravity: %1 g</source>
        <translation>表面重力：%1 g</translation>
    </message>
    <message>
        <source>This star is locked. Click a body to see it, or press Unlock to make changes.</source>
        <translation>此恒星已锁定。单击天体可查看，按“解锁”可进行更改。</translation>
    </message>
    <message>
        <source>Click a body, in the picture or in the outline, to see and change it. The buttons above the outline add new ones.</source>
        <translation>在图中或大纲中单击天体，即可查看和更改。大纲上方的按钮用于添加新天体。</translation>
    </message>
    <message>
        <source>⚠ %1</source>
        <translation>⚠ %1</translation>
    </message>
</context>
<context>
    <name>starwright::BodyOutline</name>
    <message>
        <source>Bodies</source>
        <translation>天体</translation>
    </message>
</context>
<context>
    <name>starwright::BodyRow</name>
    <message>
        <source>Unit of %1</source>
        <translation>%1的单位</translation>
    </message>
</context>
<context>
    <name>starwright::Breadcrumb</name>
    <message>
        <source>Show this sector on the galaxy map</source>
        <translation>在星系地图上显示此星区</translation>
    </message>
    <message>
        <source>Galaxy</source>
        <translation>星系</translation>
    </message>
</context>
<context>
    <name>starwright::BrushOptions</name>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>All heights</source>
        <translation>所有高度</translation>
    </message>
    <message>
        <source>Pinned too</source>
        <translation>含已固定</translation>
    </message>
    <message>
        <source> a click</source>
        <translation> 颗/次</translation>
    </message>
    <message>
        <source>How many stars a click adds</source>
        <translation>每次单击添加的恒星数</translation>
    </message>
    <message>
        <source>% fewer</source>
        <translation>% 减量</translation>
    </message>
    <message>
        <source>The share of the stars that a stroke removes</source>
        <translation>每一笔移除的恒星比例</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>The share of the stars that a stroke paints</source>
        <translation>每一笔涂绘的恒星比例</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>不对称</translation>
    </message>
    <message>
        <source>%1-way</source>
        <translation>%1 重</translation>
    </message>
    <message>
        <source>Repeat each stroke at equal angles about the galaxy&apos;s centre</source>
        <translation>绕星系中心等角度重复每一笔</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>对称</translation>
    </message>
    <message>
        <source>When this is off, the brush reaches only its radius above and below the ring</source>
        <translation>关闭时，笔刷只作用于圆环上下各一个半径的范围</translation>
    </message>
    <message>
        <source>Erase pinned stars too. Locked stars are always spared.</source>
        <translation>同时擦除已固定的恒星。已锁定的恒星始终保留。</translation>
    </message>
    <message>
        <source>The brush&apos;s radius. %1 and %2 change it.</source>
        <translation>笔刷半径。按 %1 和 %2 调整。</translation>
    </message>
</context>
<context>
    <name>starwright::CellEditor</name>
    <message>
        <source>%1 cannot be changed. %2</source>
        <translation>无法更改 %1。%2</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>%1 was not changed. %2</source>
        <translation>%1 未更改。%2</translation>
    </message>
</context>
<context>
    <name>starwright::ChangesPanel</name>
    <message>
        <source>Select Changed</source>
        <translation>选择更改项</translation>
    </message>
    <message>
        <source>End Comparison</source>
        <translation>结束比较</translation>
    </message>
    <message>
        <source>Select the stars that were added, renamed, moved or edited</source>
        <translation>选择已添加、重命名、移动或编辑的恒星</translation>
    </message>
    <message>
        <source>Stop comparing, and take the marks off the map</source>
        <translation>停止比较，并清除地图上的比较标记</translation>
    </message>
    <message>
        <source>Nothing is being compared</source>
        <translation>当前未进行比较</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Choose Compare with Saved File or Compare with Another File in the File menu.</source>
        <translation>请在“文件”菜单中选择“与已保存的文件比较”或“与其他文件比较”。</translation>
    </message>
</context>
<context>
    <name>starwright::ChokepointsPanel</name>
    <message>
        <source>Only the filter&apos;s matches</source>
        <translation>仅限筛选器的匹配项</translation>
    </message>
    <message>
        <source>◆ Splits the Network</source>
        <translation>◆ 会切断网络</translation>
    </message>
    <message>
        <source>Stars Cut Off</source>
        <translation>被隔断的恒星</translation>
    </message>
    <message>
        <source>○ Carries Most Traffic</source>
        <translation>○ 流量最大</translation>
    </message>
    <message>
        <source>Share of Trips</source>
        <translation>行程占比</translation>
    </message>
    <message>
        <source>Leave the stars that the filter dims out of the network</source>
        <translation>从网络中排除被筛选器调暗的恒星</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Stars that split the network</source>
        <translation>会切断网络的恒星</translation>
    </message>
    <message>
        <source>Stars that carry most traffic</source>
        <translation>流量最大的恒星</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>about %L1%</source>
        <translation>约 %L1%</translation>
    </message>
</context>
<context>
    <name>starwright::Cockpit</name>
    <message>
        <source>There is nowhere to fly from. Select a star, or put the marker on one.</source>
        <translation>没有飞行的出发点。请选择一颗恒星，或将标记放在恒星上。</translation>
    </message>
</context>
<context>
    <name>starwright::ColorButton</name>
    <message>
        <source>Choose a colour</source>
        <translation>选择颜色</translation>
    </message>
    <message>
        <source>Choose a Colour</source>
        <translation>选择颜色</translation>
    </message>
</context>
<context>
    <name>starwright::ColumnHeader</name>
    <message>
        <source>Reset Columns</source>
        <translation>重置列</translation>
    </message>
</context>
<context>
    <name>starwright::ColumnMapper</name>
    <message>
        <source>Becomes</source>
        <translation>导入为</translation>
    </message>
    <message>
        <source>⚠ %1</source>
        <translation>⚠ %1</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>What %1 becomes</source>
        <translation>%1 导入为何项</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>新建：%1</translation>
    </message>
</context>
<context>
    <name>starwright::ConflictList</name>
    <message>
        <source>(…%1</source>
        <translation>(…%1</translation>
    </message>
    <message>
        <source>What</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Ancestor</source>
        <translation>共同祖先</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>我方</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>对方</translation>
    </message>
</context>
<context>
    <name>starwright::ConflictsPage</name>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>保留我方(&amp;K)</translation>
    </message>
    <message>
        <source>Keep your value, and go on to the next open conflict</source>
        <translation>保留您的值，并转到下一处未解决的冲突</translation>
    </message>
    <message>
        <source>&amp;Take Theirs</source>
        <translation>采用对方(&amp;T)</translation>
    </message>
    <message>
        <source>Take their value, and go on to the next open conflict</source>
        <translation>采用对方的值，并转到下一处未解决的冲突</translation>
    </message>
    <message>
        <source>Keep All Mine</source>
        <translation>全部保留我方</translation>
    </message>
    <message>
        <source>Keep your value in every conflict</source>
        <translation>所有冲突均保留您的值</translation>
    </message>
    <message>
        <source>Take All Theirs</source>
        <translation>全部采用对方</translation>
    </message>
    <message>
        <source>Take their value in every conflict</source>
        <translation>所有冲突均采用对方的值</translation>
    </message>
</context>
<context>
    <name>starwright::DesignRuleDialog</name>
    <message>
        <source>Add Rule</source>
        <translation>添加规则</translation>
    </message>
    <message>
        <source>Edit Rule</source>
        <translation>编辑规则</translation>
    </message>
    <message>
        <source>Save Rule</source>
        <translation>保存规则</translation>
    </message>
    <message>
        <source>A star&apos;s name</source>
        <translation>恒星名称</translation>
    </message>
    <message>
        <source>The rule&apos;s waypoints and refuelling stay as they are.</source>
        <translation>规则的途经点和补给设置保持不变。</translation>
    </message>
    <message>
        <source>Give the rule a name.</source>
        <translation>请为规则命名。</translation>
    </message>
    <message>
        <source>There is already a rule &quot;%1&quot;. Give this one another name.</source>
        <translation>已存在规则“%1”。请另取一个名称。</translation>
    </message>
    <message>
        <source>Such as: Endgame is out of reach</source>
        <translation>例如：终局区域不可达</translation>
    </message>
    <message>
        <source>The number of stars that match is limited</source>
        <translation>限制匹配的恒星数量</translation>
    </message>
    <message>
        <source>A route must exist</source>
        <translation>必须存在航线</translation>
    </message>
    <message>
        <source>A route must not exist</source>
        <translation>不得存在航线</translation>
    </message>
    <message>
        <source>Some stars must be near others</source>
        <translation>某些恒星必须靠近另一些恒星</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>至少</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>至多</translation>
    </message>
    <message>
        <source>exactly</source>
        <translation>恰好</translation>
    </message>
    <message>
        <source>from</source>
        <translation>从</translation>
    </message>
    <message>
        <source>to </source>
        <translation>至 </translation>
    </message>
    <message>
        <source> jump</source>
        <translation> 跳</translation>
    </message>
    <message>
        <source> jumps</source>
        <translation> 跳</translation>
    </message>
    <message>
        <source>A query, such as station</source>
        <translation>查询，例如 station</translation>
    </message>
    <message>
        <source>Nothing, or a query such as tags = pirate</source>
        <translation>留空，或输入查询，例如 tags = pirate</translation>
    </message>
    <message>
        <source>Type a star&apos;s name or id:N</source>
        <translation>输入恒星名称或 id:N</translation>
    </message>
    <message>
        <source>Kind of limit</source>
        <translation>限制类型</translation>
    </message>
    <message>
        <source>Number of stars</source>
        <translation>恒星数量</translation>
    </message>
    <message>
        <source>Greatest number of stars</source>
        <translation>恒星数量上限</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Kind of rule</source>
        <translation>规则类型</translation>
    </message>
    <message>
        <source>Stars that match</source>
        <translation>匹配的恒星</translation>
    </message>
    <message>
        <source>Stars that the rule is about</source>
        <translation>规则针对的恒星</translation>
    </message>
    <message>
        <source>must number</source>
        <translation>数量须为</translation>
    </message>
    <message>
        <source>must each be within</source>
        <translation>各自须在</translation>
    </message>
    <message>
        <source>Most jumps</source>
        <translation>最多跳跃次数</translation>
    </message>
    <message>
        <source>of a star that matches</source>
        <translation>之内有恒星匹配</translation>
    </message>
    <message>
        <source>Stars to be near</source>
        <translation>须靠近的恒星</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>with the drive</source>
        <translation>使用引擎</translation>
    </message>
    <message>
        <source>avoiding</source>
        <translation>避开</translation>
    </message>
    <message>
        <source>Stars to avoid</source>
        <translation>要避开的恒星</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>The rule holds. %1</source>
        <translation>规则通过。%1</translation>
    </message>
    <message>
        <source>The rule is broken. %1</source>
        <translation>规则未通过。%1</translation>
    </message>
    <message>
        <source>Type the names of the two stars.</source>
        <translation>请输入两颗恒星的名称。</translation>
    </message>
    <message>
        <source>Choose a star for &quot;%1&quot;, by its whole name or as id:N.</source>
        <translation>请用全名或 id:N 为“%1”指定一颗恒星。</translation>
    </message>
</context>
<context>
    <name>starwright::DetailList</name>
    <message>
        <source>… and %L1 more</source>
        <translation>…另有 %L1 项</translation>
    </message>
    <message>
        <source>What</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>更改前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>更改后</translation>
    </message>
</context>
<context>
    <name>starwright::Docks</name>
    <message>
        <source>Show or hide this panel</source>
        <translation>显示或隐藏此面板</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>Put every panel back in its place</source>
        <translation>将所有面板放回原位</translation>
    </message>
</context>
<context>
    <name>starwright::DriveBox</name>
    <message>
        <source>The range &quot;%1&quot; is not a number. Enter one in %2, such as 12.</source>
        <translation>航程“%1”不是数字。请以 %2 为单位输入，例如 12。</translation>
    </message>
    <message>
        <source>The range must be more than %1, so %2 was not used.</source>
        <translation>航程必须大于 %1，因此未采用 %2。</translation>
    </message>
    <message>
        <source>Write the range in plain digits, up to %1 and with at most %2 decimals.</source>
        <translation>请用普通数字输入航程，最大为 %1，最多 %2 位小数。</translation>
    </message>
    <message>
        <source>A jump drive makes any hop up to its range. A gravity drive goes further between heavy stars. The lanes drive keeps to lanes.</source>
        <translation>跳跃引擎可在航程内任意跳跃。引力引擎在大质量恒星之间跳得更远。航道引擎只沿航道行进。</translation>
    </message>
    <message>
        <source>The drive&apos;s range</source>
        <translation>引擎的航程</translation>
    </message>
    <message>
        <source>Save Drive</source>
        <translation>保存引擎</translation>
    </message>
    <message>
        <source>The drive&apos;s name:</source>
        <translation>引擎名称：</translation>
    </message>
    <message>
        <source>Use &amp;Wormholes</source>
        <translation>使用虫洞(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Save Drive…</source>
        <translation>保存引擎(&amp;S)…</translation>
    </message>
    <message>
        <source>Re&amp;name Drive…</source>
        <translation>重命名引擎(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Remove Drive</source>
        <translation>移除引擎(&amp;R)</translation>
    </message>
    <message>
        <source>Remove Drive</source>
        <translation>移除引擎</translation>
    </message>
    <message>
        <source>Wormholes, and saving, renaming and removing drives</source>
        <translation>虫洞，以及保存、重命名和移除引擎</translation>
    </message>
    <message>
        <source>Rename Drive</source>
        <translation>重命名引擎</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>跳跃</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>引力</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>航道</translation>
    </message>
</context>
<context>
    <name>starwright::DuplicateList</name>
    <message>
        <source>Locked</source>
        <translation>已锁定</translation>
    </message>
    <message>
        <source>Given by hand</source>
        <translation>手动命名</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>自动生成</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln 颗恒星</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Shared by</source>
        <translation>同名数</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Sector</source>
        <translation>星区</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>原点</translation>
    </message>
</context>
<context>
    <name>starwright::DuplicatesPanel</name>
    <message>
        <source>Select All</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Rename All but One</source>
        <translation>留一个，其余重命名</translation>
    </message>
    <message>
        <source>Select every star that shares its name</source>
        <translation>选择所有重名的恒星</translation>
    </message>
    <message>
        <source>Put a number after the name of all but one in each group. A locked star keeps its name, or else one that was named by hand.</source>
        <translation>每组保留一个名称，其余的在名称后加上编号。优先保留已锁定恒星的名称，其次是手动命名的。</translation>
    </message>
    <message>
        <source>Rename Duplicates</source>
        <translation>重命名重名恒星</translation>
    </message>
    <message>
        <source>Comparing the names…</source>
        <translation>正在比较名称…</translation>
    </message>
    <message>
        <source>No two stars share a name.</source>
        <translation>没有重名的恒星。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln shared name(s). Click a star to go there.</source>
        <translation>
            <numerusform>%Ln 个重复名称。单击恒星即可前往。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>starwright::ExportActions</name>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Export stars for a game or a spreadsheet</source>
        <translation>导出恒星，供游戏或电子表格使用</translation>
    </message>
    <message>
        <source>Repea&amp;t Export</source>
        <translation>再次导出(&amp;T)</translation>
    </message>
    <message>
        <source>Run the last export again</source>
        <translation>重复上一次导出</translation>
    </message>
    <message>
        <source>The galaxy was saved, but not exported.</source>
        <translation>星系已保存，但未导出。</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>未导出任何内容。</translation>
    </message>
    <message numerus="yes">
        <source>File &gt; Export shows %Ln more warning(s).</source>
        <translation>
            <numerusform>另有 %Ln 条警告，可在“文件 &gt; 导出”中查看。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>starwright::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>The imported files are written back, changed only where you edited. The settings below shape only what is written anew.</source>
        <translation>导入的文件将被写回，仅更改您编辑过的部分。以下设置只影响新写入的内容。</translation>
    </message>
    <message>
        <source>Include private fields, such as notes</source>
        <translation>包含备注等私有字段</translation>
    </message>
    <message>
        <source>Export on every save</source>
        <translation>每次保存时导出</translation>
    </message>
    <message>
        <source>Keeps these settings as a preset, which runs each time that the galaxy is saved</source>
        <translation>将这些设置存为预设，每次保存星系时运行</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>The preset was not saved.</source>
        <translation>预设未保存。</translation>
    </message>
    <message>
        <source>Where to write</source>
        <translation>写入位置</translation>
    </message>
    <message>
        <source>Choose where to write</source>
        <translation>选择写入位置</translation>
    </message>
    <message>
        <source>Write to</source>
        <translation>写入到</translation>
    </message>
    <message>
        <source>A path that is not absolute starts from the galaxy&apos;s folder</source>
        <translation>相对路径以星系所在的文件夹为起点</translation>
    </message>
    <message>
        <source>Ask for a folder</source>
        <translation>询问文件夹</translation>
    </message>
    <message>
        <source>Ask for a file</source>
        <translation>询问文件</translation>
    </message>
    <message>
        <source>Export to a Folder</source>
        <translation>导出到文件夹</translation>
    </message>
</context>
<context>
    <name>starwright::ExportOptionRows</name>
    <message>
        <source>One file for each sector, and an index</source>
        <translation>每个星区一个文件，并附索引</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>Fields, axes, unit, scale and origin</source>
        <translation>字段、坐标轴、单位、缩放和原点</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Only those ticked</source>
        <translation>仅勾选项</translation>
    </message>
    <message>
        <source>The format&apos;s own</source>
        <translation>格式默认</translation>
    </message>
    <message>
        <source>Multiplies every position</source>
        <translation>所有位置乘以此值</translation>
    </message>
    <message>
        <source>The point of the galaxy that becomes 0, 0, 0</source>
        <translation>星系中作为 0, 0, 0 的点</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>坐标轴</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>原点</translation>
    </message>
    <message>
        <source>The format&apos;s own (%1)</source>
        <translation>格式默认（%1）</translation>
    </message>
    <message>
        <source>The scale &quot;%1&quot; is not a number.</source>
        <translation>缩放值“%1”不是数字。</translation>
    </message>
    <message>
        <source>Origin: %1</source>
        <translation>原点：%1</translation>
    </message>
    <message>
        <source>x; y; z in %1, or a star&apos;s name</source>
        <translation>x; y; z（%1），或恒星名称</translation>
    </message>
</context>
<context>
    <name>starwright::ExportPresetBar</name>
    <message>
        <source>Rename this preset</source>
        <translation>重命名此预设</translation>
    </message>
    <message>
        <source>Remove this preset from the galaxy</source>
        <translation>从星系中移除此预设</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Keep these settings in the galaxy, as a preset</source>
        <translation>将这些设置作为预设保存到星系中</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 (on every save)</source>
        <translation>%1（每次保存时）</translation>
    </message>
    <message>
        <source>%1 (ready-made)</source>
        <translation>%1（内置）</translation>
    </message>
    <message>
        <source>Save Export Preset</source>
        <translation>保存导出预设</translation>
    </message>
    <message>
        <source>The preset&apos;s name:</source>
        <translation>预设名称：</translation>
    </message>
    <message>
        <source>Replace the preset &quot;%1&quot;?</source>
        <translation>是否替换预设“%1”？</translation>
    </message>
    <message>
        <source>The galaxy already has a preset of this name.</source>
        <translation>星系中已有同名预设。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Rename Export Preset</source>
        <translation>重命名导出预设</translation>
    </message>
    <message>
        <source>The preset was not renamed.</source>
        <translation>预设未重命名。</translation>
    </message>
    <message>
        <source>Copy the command that runs this preset, for a build script</source>
        <translation>复制运行此预设的命令，供构建脚本使用</translation>
    </message>
    <message>
        <source>Copied the command. It reads the galaxy&apos;s file, so save before you run it.</source>
        <translation>已复制命令。它会读取星系的文件，因此请先保存再运行。</translation>
    </message>
    <message>
        <source>Copied the command.</source>
        <translation>已复制命令。</translation>
    </message>
</context>
<context>
    <name>starwright::ExportScopeRows</name>
    <message>
        <source>A selection made by hand can be exported with up to %L1 stars. Give these a tag, and export those that match it.</source>
        <translation>手动选择的选区最多可导出 %L1 颗恒星。请为这些恒星添加标签，再导出匹配该标签的恒星。</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>Such as: station and class in (G, K)</source>
        <translation>例如：station and class in (G, K)</translation>
    </message>
    <message>
        <source>All (%L1)</source>
        <translation>全部（%L1）</translation>
    </message>
    <message>
        <source>The selection (%L1)</source>
        <translation>选区（%L1）</translation>
    </message>
    <message>
        <source>Those that match a query</source>
        <translation>匹配查询的恒星</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>恒星</translation>
    </message>
    <message>
        <source>%1
Mend the filter, or choose All.</source>
        <translation>%1
请修正筛选器，或选择“全部”。</translation>
    </message>
    <message>
        <source>Those that match the filter (%L1)</source>
        <translation>匹配筛选器的恒星（%L1）</translation>
    </message>
    <message>
        <source>Those that match the filter</source>
        <translation>匹配筛选器的恒星</translation>
    </message>
</context>
<context>
    <name>starwright::FactionForm</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>The style in which renaming by faction names its stars</source>
        <translation>按势力重命名时，其恒星所用的命名风格</translation>
    </message>
    <message>
        <source>At twice the weight it wins stars from twice as far. Grow the territories to see it.</source>
        <translation>权重加倍，赢得恒星的距离也加倍。扩张领土即可查看效果。</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>How far from its capital it claims stars; 0 for no limit. Grow the territories to see it.</source>
        <translation>占领恒星时距首都的最远距离；0 为不限。扩张领土即可查看效果。</translation>
    </message>
    <message>
        <source>Naming style</source>
        <translation>命名风格</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>可达范围</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>starwright::FactionsPanel</name>
    <message>
        <source>There are no factions yet. Right-click a star and choose Found Faction Here, once for each capital. Then grow their territories.</source>
        <translation>还没有势力。请逐个右键单击要作为首都的恒星，选择“在此建立势力”，然后扩张其领土。</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>势力</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>首都</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>恒星</translation>
    </message>
    <message>
        <source>Rename Faction</source>
        <translation>重命名势力</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
</context>
<context>
    <name>starwright::FieldDialog</name>
    <message>
        <source>The range needs numbers, and &quot;%1&quot; is none.</source>
        <translation>范围须为数字，而“%1”不是数字。</translation>
    </message>
    <message>
        <source>Change Field</source>
        <translation>更改字段</translation>
    </message>
    <message>
        <source>Add Field</source>
        <translation>添加字段</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Private: leave it out of exports</source>
        <translation>私有：导出时不包含</translation>
    </message>
    <message>
        <source>The value of new stars. The others keep theirs.</source>
        <translation>新恒星的值。其他恒星保留原值。</translation>
    </message>
    <message>
        <source>The value that every star has at first</source>
        <translation>所有恒星的初始值</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>As used in queries, such as quest_giver</source>
        <translation>用于查询，如 quest_giver</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>No minimum</source>
        <translation>无下限</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
    <message>
        <source>No maximum</source>
        <translation>无上限</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>One a line, or with commas between</source>
        <translation>每行一个，或以逗号分隔</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Optional; shown as a tooltip</source>
        <translation>可选；显示为工具提示</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Stars with &quot;%1&quot; will have &quot;%2&quot;.</source>
        <translation>值为“%1”的恒星将改为“%2”。</translation>
    </message>
</context>
<context>
    <name>starwright::FieldEditor</name>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>%1 was not changed. %2</source>
        <translation>%1 未更改。%2</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>Go to this star</source>
        <translation>前往此恒星</translation>
    </message>
    <message>
        <source>A star&apos;s name</source>
        <translation>恒星名称</translation>
    </message>
    <message>
        <source>Tags that only some of the stars have</source>
        <translation>仅部分恒星具有的标签</translation>
    </message>
    <message>
        <source>port, quest</source>
        <translation>港口, 任务</translation>
    </message>
    <message>
        <source>Add to all</source>
        <translation>添加到全部</translation>
    </message>
    <message>
        <source>Add to All</source>
        <translation>添加到全部</translation>
    </message>
    <message>
        <source>Remove from All</source>
        <translation>从全部移除</translation>
    </message>
    <message>
        <source>Remove Every Tag</source>
        <translation>移除所有标签</translation>
    </message>
</context>
<context>
    <name>starwright::FieldListDialog</name>
    <message>
        <source>Give every star a field of your own, such as its security, its economy or a quest giver. It works at once in Star Properties, the table, filters, colours and exports.</source>
        <translation>为所有恒星添加自定义字段，如治安、经济或任务发布者。添加后即可用于恒星属性、表格、筛选器、着色和导出。</translation>
    </message>
    <message>
        <source>&amp;Change…</source>
        <translation>更改(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>移除(&amp;R)…</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>添加(&amp;A)…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The field cannot be removed.</source>
        <translation>无法移除该字段。</translation>
    </message>
    <message>
        <source>Every star loses its value. Undo brings them back.</source>
        <translation>所有恒星都将失去此字段的值。撤销即可找回。</translation>
    </message>
    <message>
        <source>Remove the field &quot;%1&quot;?</source>
        <translation>移除字段“%1”？</translation>
    </message>
    <message>
        <source>Remove Field</source>
        <translation>移除字段</translation>
    </message>
</context>
<context>
    <name>starwright::FileActions</name>
    <message>
        <source>&amp;New Galaxy…</source>
        <translation>新建星系(&amp;N)…</translation>
    </message>
    <message>
        <source>Generate a galaxy</source>
        <translation>生成星系</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a galaxy</source>
        <translation>打开星系</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open the Sam&amp;ple</source>
        <translation>打开示例(&amp;P)</translation>
    </message>
    <message>
        <source>Explore a finished galaxy with factions, lanes, routes and rules</source>
        <translation>探索一个包含势力、航道、航线和规则的完整星系</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save the galaxy</source>
        <translation>保存星系</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save the galaxy under another name</source>
        <translation>以其他名称保存星系</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>Import tables of stars, lanes and stations, a catalogue or a game&apos;s map</source>
        <translation>导入恒星、航道和空间站的表格、星表或游戏地图</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Import &amp;Folder…</source>
        <translation>导入文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Import a game&apos;s map or the tables in a folder</source>
        <translation>导入文件夹中的游戏地图或表格</translation>
    </message>
    <message>
        <source>Import Folder</source>
        <translation>导入文件夹</translation>
    </message>
    <message>
        <source>Export I&amp;mage…</source>
        <translation>导出图像(&amp;M)…</translation>
    </message>
    <message>
        <source>Export the map as a poster or a chart</source>
        <translation>将地图导出为海报或星图</translation>
    </message>
    <message>
        <source>Export S&amp;ky…</source>
        <translation>导出星空(&amp;K)…</translation>
    </message>
    <message>
        <source>Export the sky from the selected star as a skybox</source>
        <translation>将所选恒星处的星空导出为天空盒</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Close Starwright</source>
        <translation>关闭 Starwright</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>正在打开</translation>
    </message>
    <message>
        <source>The galaxy could not be opened.</source>
        <translation>无法打开星系。</translation>
    </message>
    <message>
        <source>Save the changes to this galaxy?</source>
        <translation>是否保存对此星系的更改？</translation>
    </message>
    <message>
        <source>They will be lost if you do not.</source>
        <translation>如不保存，更改将会丢失。</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>正在生成</translation>
    </message>
    <message>
        <source>The galaxy could not be generated.</source>
        <translation>无法生成星系。</translation>
    </message>
    <message>
        <source>Making the sample</source>
        <translation>正在创建示例</translation>
    </message>
    <message>
        <source>The sample could not be made.</source>
        <translation>无法创建示例。</translation>
    </message>
    <message>
        <source>Go &gt; Bookmarks shows you round the sample.</source>
        <translation>通过“前往 &gt; 书签”可游览示例。</translation>
    </message>
    <message>
        <source>Open Galaxy</source>
        <translation>打开星系</translation>
    </message>
    <message>
        <source>Galaxies (*.galaxy)</source>
        <translation>星系 (*.galaxy)</translation>
    </message>
    <message>
        <source>Drop a galaxy by itself to open it.</source>
        <translation>要打开星系，请单独拖入该文件。</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>没有最近的文件</translation>
    </message>
</context>
<context>
    <name>starwright::FileNoticeBar</name>
    <message>
        <source>Notice</source>
        <translation>通知</translation>
    </message>
</context>
<context>
    <name>starwright::Filter</name>
    <message>
        <source>The filter has a fault. %1</source>
        <translation>筛选器有误。%1</translation>
    </message>
</context>
<context>
    <name>starwright::FilterPanel</name>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Part of a name, or TX-*</source>
        <translation>名称的一部分，或 TX-*</translation>
    </message>
    <message>
        <source>* stands for any text, and ? for one character.</source>
        <translation>* 代表任意文本，? 代表一个字符。</translation>
    </message>
    <message>
        <source>Turn every filter off</source>
        <translation>关闭所有筛选器</translation>
    </message>
    <message>
        <source>The whole filter as a query. The command line takes it after --where.</source>
        <translation>整个筛选器的查询形式。在命令行中可放在 --where 之后。</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>空间站</translation>
    </message>
    <message>
        <source>Class (none ticked: any)</source>
        <translation>类别（不勾选即不限）</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>With</source>
        <translation>有</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>white dwarfs, brown dwarfs, rare and unknown classes</source>
        <translation>白矮星、褐矮星、罕见及未知类别</translation>
    </message>
    <message>
        <source>%1 of %2 match</source>
        <translation>%1 / %2 匹配</translation>
    </message>
    <message numerus="yes">
        <source>All %Ln star(s)</source>
        <translation>
            <numerusform>全部 %Ln 颗恒星</numerusform>
        </translation>
    </message>
    <message>
        <source>Whole filter: %1</source>
        <translation>完整筛选器：%1</translation>
    </message>
</context>
<context>
    <name>starwright::FindingDetail</name>
    <message>
        <source>That problem has changed since it was listed, so nothing was done.</source>
        <translation>该问题在列出后已有变化，因此未执行任何操作。</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Select all the stars that this is about</source>
        <translation>选择所有相关恒星</translation>
    </message>
    <message>
        <source>Fix this problem, as one step that can be undone</source>
        <translation>修复此问题，可一步撤销</translation>
    </message>
    <message>
        <source>Click a line to see it on the map. Escape takes the marks away.</source>
        <translation>单击一行即可在地图上查看。按 Escape 清除标记。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln spot(s)</source>
        <translation>
            <numerusform>%Ln 处</numerusform>
        </translation>
    </message>
    <message>
        <source>Go to the previous spot</source>
        <translation>前往上一处</translation>
    </message>
    <message>
        <source>Go to the next spot</source>
        <translation>前往下一处</translation>
    </message>
</context>
<context>
    <name>starwright::FindingList</name>
    <message>
        <source>Broken rules (%L1)</source>
        <translation>未通过的规则（%L1）</translation>
    </message>
    <message>
        <source>Rules being checked (%L1)</source>
        <translation>正在检查的规则（%L1）</translation>
    </message>
    <message>
        <source>Rules that hold (%L1)</source>
        <translation>通过的规则（%L1）</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>问题（%L1）</translation>
    </message>
    <message>
        <source>Rules and problems</source>
        <translation>规则和问题</translation>
    </message>
</context>
<context>
    <name>starwright::FirstRun</name>
    <message>
        <source>&amp;Welcome</source>
        <translation>欢迎(&amp;W)</translation>
    </message>
    <message>
        <source>Show the presets, the sample and the recent files</source>
        <translation>显示预设、示例和最近的文件</translation>
    </message>
    <message>
        <source>&amp;Hints on the Map</source>
        <translation>地图提示(&amp;H)</translation>
    </message>
    <message>
        <source>Show or hide the hints on the controls</source>
        <translation>显示或隐藏操作提示</translation>
    </message>
</context>
<context>
    <name>starwright::Flight</name>
    <message>
        <source>Aim at another star first, or select one on the map.</source>
        <translation>请先瞄准另一颗恒星，或在地图上选择一颗。</translation>
    </message>
    <message>
        <source>Plotting a route to %1… Esc cancels.</source>
        <translation>正在规划通往 %1 的航线… 按 Esc 取消。</translation>
    </message>
    <message>
        <source>There is no route to %1. %2 opens the panel with the drives.</source>
        <translation>没有通往 %1 的航线。按 %2 打开引擎所在的面板。</translation>
    </message>
    <message>
        <source>There is no route to %1. It takes a range of %2. %3 opens the panel to set that.</source>
        <translation>没有通往 %1 的航线。航程需达到 %2。按 %3 打开面板进行设置。</translation>
    </message>
</context>
<context>
    <name>starwright::FlightBar</name>
    <message>
        <source>Flight</source>
        <translation>飞行</translation>
    </message>
    <message>
        <source>Progress along the route</source>
        <translation>航线进度</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>How fast the ship flies</source>
        <translation>飞船的飞行速度</translation>
    </message>
    <message>
        <source>%1 jumps/s</source>
        <translation>%1 跳/秒</translation>
    </message>
    <message>
        <source>Jump %1 of %2  ·  Next stop: %3</source>
        <translation>第 %1 跳，共 %2 跳  ·  下一站：%3</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>位于 %1</translation>
    </message>
</context>
<context>
    <name>starwright::FlightView</name>
    <message>
        <source>View from the ship</source>
        <translation>飞船视角</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>Drag or use the arrows to aim  ·  Enter flies there  ·  %1 shows the map  ·  Esc leaves</source>
        <translation>拖动或用方向键瞄准  ·  Enter 飞往目标  ·  %1 显示地图  ·  Esc 退出</translation>
    </message>
</context>
<context>
    <name>starwright::GridDialog</name>
    <message>
        <source>Grid Settings</source>
        <translation>网格设置</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Fit the grid round the stars as they are now</source>
        <translation>使网格贴合恒星的当前分布</translation>
    </message>
    <message>
        <source>Quadrants along the grid&apos;s side</source>
        <translation>网格每边的象限数</translation>
    </message>
    <message>
        <source>Sectors along a quadrant&apos;s side</source>
        <translation>象限每边的星区数</translation>
    </message>
    <message>
        <source>A different grid gives the stars different addresses.</source>
        <translation>更改网格会改变恒星的地址。</translation>
    </message>
</context>
<context>
    <name>starwright::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln 颗恒星</numerusform>
        </translation>
    </message>
    <message>
        <source>Earlier steps, which can no longer be undone</source>
        <translation>更早的步骤，已无法撤销</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>undone</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Each change will be listed here. Click one to go back to it.</source>
        <translation>每项更改都会列在这里。单击即可回到该步。</translation>
    </message>
</context>
<context>
    <name>starwright::ImageDialog</name>
    <message>
        <source>Export Image</source>
        <translation>导出图像</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Poster (PNG)</source>
        <translation>海报（PNG）</translation>
    </message>
    <message>
        <source>Poster (JPEG)</source>
        <translation>海报（JPEG）</translation>
    </message>
    <message>
        <source>Vector chart (SVG)</source>
        <translation>矢量星图（SVG）</translation>
    </message>
    <message>
        <source>Vector chart (PDF)</source>
        <translation>矢量星图（PDF）</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>The image has the map&apos;s view, filter, colours and layers. A chart has the brightest stars as dots, and text that you can edit.</source>
        <translation>图像沿用地图的视角、筛选器、颜色和图层。星图以圆点表示最亮的恒星，文字可编辑。</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>As the map</source>
        <translation>与地图相同</translation>
    </message>
    <message>
        <source>Full HD</source>
        <translation>全高清</translation>
    </message>
    <message>
        <source>4K</source>
        <translation>4K</translation>
    </message>
    <message>
        <source>8K</source>
        <translation>8K</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>%1 (%L2 × %L3)</source>
        <translation>%1（%L2 × %L3）</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>已导出 %1。</translation>
    </message>
</context>
<context>
    <name>starwright::ImportDialog</name>
    <message>
        <source>⚠ %1</source>
        <translation>⚠ %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Make a new galaxy</source>
        <translation>新建星系</translation>
    </message>
    <message>
        <source>Add to the open galaxy</source>
        <translation>添加到当前星系</translation>
    </message>
    <message>
        <source>Skip bad rows</source>
        <translation>跳过错误行</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>The file that is shown</source>
        <translation>当前显示的文件</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Columns and first rows</source>
        <translation>各列及前几行</translation>
    </message>
    <message>
        <source>Problem rows</source>
        <translation>问题行</translation>
    </message>
    <message>
        <source>What the import will do</source>
        <translation>导入的效果</translation>
    </message>
    <message>
        <source>Result of a trial run. Nothing has changed yet.</source>
        <translation>试运行的结果。尚未做任何更改。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Update the open galaxy</source>
        <translation>更新当前星系</translation>
    </message>
    <message>
        <source>Problem rows (%L1)</source>
        <translation>问题行（%L1）</translation>
    </message>
    <message>
        <source>Skip bad systems</source>
        <translation>跳过有误的恒星系</translation>
    </message>
    <message>
        <source>For planets, choose Design &gt; Generate Systems.</source>
        <translation>要添加行星，请选择“设计 &gt; 生成恒星系”。</translation>
    </message>
</context>
<context>
    <name>starwright::ImportSettings</name>
    <message>
        <source>%1 (auto)</source>
        <translation>%1（自动）</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>坐标系</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点符号</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Galactic</source>
        <translation>银道</translation>
    </message>
    <message>
        <source>Equatorial</source>
        <translation>赤道</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>句点</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>逗号</translation>
    </message>
</context>
<context>
    <name>starwright::JourneyForm</name>
    <message>
        <source>A star&apos;s name</source>
        <translation>恒星名称</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Fewest jumps</source>
        <translation>跳跃最少</translation>
    </message>
    <message>
        <source>Shortest distance</source>
        <translation>距离最短</translation>
    </message>
    <message>
        <source>What the route keeps as low as can be</source>
        <translation>航线要尽量减少的量</translation>
    </message>
    <message>
        <source>A query, such as tags = pirate</source>
        <translation>查询，例如 tags = pirate</translation>
    </message>
    <message>
        <source>The route keeps away from the stars that match, apart from its stops</source>
        <translation>航线会避开匹配的恒星，停靠点除外</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>Via</source>
        <translation>途经</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Avoid</source>
        <translation>避开</translation>
    </message>
    <message>
        <source>Refuel</source>
        <translation>补给</translation>
    </message>
    <message>
        <source>At, such as station</source>
        <translation>地点，例如 station</translation>
    </message>
    <message>
        <source>The stars at which the ship refuels, as a query. Blank if it never needs to.</source>
        <translation>飞船补给所在的恒星，以查询表示。无需补给则留空。</translation>
    </message>
    <message>
        <source>every </source>
        <translation>每 </translation>
    </message>
    <message>
        <source>The most jumps on one tank</source>
        <translation>一箱燃料的最多跳跃次数</translation>
    </message>
    <message>
        <source>Add a waypoint</source>
        <translation>添加途经点</translation>
    </message>
</context>
<context>
    <name>starwright::KeyBox</name>
    <message>
        <source>Press a key</source>
        <translation>请按键</translation>
    </message>
</context>
<context>
    <name>starwright::LanesDialog</name>
    <message>
        <source>Generate Lanes</source>
        <translation>生成航道</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Always &amp;connected</source>
        <translation>始终连通(&amp;C)</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>From the fewest lanes that join the stars, to a lane to every neighbour</source>
        <translation>从连通恒星所需的最少航道，到与每颗邻星都有航道</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>No lane is longer, unless it is needed to connect the stars</source>
        <translation>航道不会超过此长度，除非是连通恒星所必需</translation>
    </message>
    <message>
        <source>None if the map is flat</source>
        <translation>平面地图不交叉</translation>
    </message>
    <message>
        <source>None, seen from above</source>
        <translation>俯视时不交叉</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Whether lanes may cross when the map is seen from above</source>
        <translation>俯视地图时航道是否可以交叉</translation>
    </message>
    <message>
        <source>Every star can reach every other, even if that takes longer lanes</source>
        <translation>任意两颗恒星均可互达，即使需要更长的航道</translation>
    </message>
    <message>
        <source>Sparse</source>
        <translation>稀疏</translation>
    </message>
    <message>
        <source>Dense</source>
        <translation>密集</translation>
    </message>
    <message>
        <source>&amp;Stars</source>
        <translation>恒星(&amp;S)</translation>
    </message>
    <message>
        <source>Greatest &amp;length</source>
        <translation>最大长度(&amp;L)</translation>
    </message>
    <message>
        <source>C&amp;rossings</source>
        <translation>交叉(&amp;R)</translation>
    </message>
    <message>
        <source>S&amp;eed</source>
        <translation>种子(&amp;E)</translation>
    </message>
    <message>
        <source>This replaces the generated lanes between these stars. Lanes that you drew stay, and those that you cut do not come back.</source>
        <translation>这将替换这些恒星之间已生成的航道。您绘制的航道会保留，切断的航道不会恢复。</translation>
    </message>
    <message>
        <source>Generating lanes</source>
        <translation>正在生成航道</translation>
    </message>
</context>
<context>
    <name>starwright::LayersPanel</name>
    <message>
        <source>The colours for a number. Each can be read with colour blindness.</source>
        <translation>表示数值的配色。每种都适合色盲者辨识。</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>曝光</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Brighter or darker than the automatic exposure, in stops</source>
        <translation>比自动曝光更亮或更暗的挡数</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>镜头</translation>
    </message>
    <message>
        <source>flat</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>Moves the eye back from a wide perspective to a flat, orthographic view</source>
        <translation>拉远视点，从广角透视过渡到平面的正交视图</translation>
    </message>
</context>
<context>
    <name>starwright::LiveReach</name>
    <message>
        <source>This star has been deleted. Choose another.</source>
        <translation>此恒星已被删除。请另选一颗。</translation>
    </message>
</context>
<context>
    <name>starwright::LockBar</name>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>Let this star and its system be edited again</source>
        <translation>允许再次编辑此恒星及其恒星系</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>已锁定</translation>
    </message>
</context>
<context>
    <name>starwright::MainWindow</name>
    <message>
        <source>The map cannot be drawn.</source>
        <translation>无法绘制地图。</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>筛选器</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Star Properties</source>
        <translation>恒星属性</translation>
    </message>
    <message>
        <source>System Map</source>
        <translation>恒星系地图</translation>
    </message>
    <message>
        <source>Star Table</source>
        <translation>恒星表格</translation>
    </message>
    <message>
        <source>List the stars that match the filter</source>
        <translation>列出与筛选器匹配的恒星</translation>
    </message>
    <message>
        <source>Factions</source>
        <translation>势力</translation>
    </message>
    <message>
        <source>List, add and change the factions</source>
        <translation>列出、添加和更改势力</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>List the changes, and go back to any</source>
        <translation>列出各项更改，可回到任一步</translation>
    </message>
    <message>
        <source>Duplicate Names</source>
        <translation>重复名称</translation>
    </message>
    <message>
        <source>Show or hide the stars that share a name</source>
        <translation>显示或隐藏重名的恒星</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>List how the galaxy differs from a file</source>
        <translation>列出星系与某个文件的差异</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>航线</translation>
    </message>
    <message>
        <source>Plan a route, or see what blocks it</source>
        <translation>规划航线，或查看受阻原因</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>可达范围</translation>
    </message>
    <message>
        <source>Colour the map by jumps from a star</source>
        <translation>按距某恒星的跳跃次数为地图着色</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>List the rules and the galaxy&apos;s problems</source>
        <translation>列出规则和星系的问题</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>%1[*] – Starwright</source>
        <translation>%1[*] – Starwright</translation>
    </message>
</context>
<context>
    <name>starwright::ManualPage</name>
    <message>
        <source>Page of the manual</source>
        <translation>手册页面</translation>
    </message>
</context>
<context>
    <name>starwright::ManualWindow</name>
    <message>
        <source>The manual&apos;s pages are not in %1. Install Starwright with its documentation.</source>
        <translation>%1 中没有手册页面。请连同文档一起安装 Starwright。</translation>
    </message>
    <message>
        <source>Starwright Manual</source>
        <translation>Starwright 手册</translation>
    </message>
    <message>
        <source>Pages of the manual</source>
        <translation>手册目录</translation>
    </message>
    <message>
        <source>Go back to the page before</source>
        <translation>返回上一页</translation>
    </message>
    <message>
        <source>Go forward again</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>Enter goes to the next place in the page.</source>
        <translation>按 Enter 转到页面中的下一处。</translation>
    </message>
</context>
<context>
    <name>starwright::MapHints</name>
    <message>
        <source>Drag to turn the galaxy.</source>
        <translation>拖动可旋转星系。</translation>
    </message>
    <message>
        <source>Scroll to zoom toward the cursor.</source>
        <translation>滚动可朝光标处缩放。</translation>
    </message>
    <message>
        <source>Drag with the right button to pan.</source>
        <translation>按住右键拖动可平移。</translation>
    </message>
    <message>
        <source>Double-click a star to enter its system.</source>
        <translation>双击恒星可进入其恒星系。</translation>
    </message>
    <message>
        <source>Right-click a star for its commands.</source>
        <translation>右键单击恒星可查看相关命令。</translation>
    </message>
</context>
<context>
    <name>starwright::MapView</name>
    <message>
        <source>Galaxy map</source>
        <translation>星系地图</translation>
    </message>
</context>
<context>
    <name>starwright::MergeDialog</name>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Merge %1</source>
        <translation>合并 %1</translation>
    </message>
    <message>
        <source>What Comes In</source>
        <translation>并入的内容</translation>
    </message>
    <message>
        <source>Since before the merge with %1.</source>
        <translation>与合并 %1 之前相比。</translation>
    </message>
    <message>
        <source>Merged %1.</source>
        <translation>已合并 %1。</translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>正在合并</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>These cannot be merged</source>
        <translation>两者无法合并</translation>
    </message>
    <message>
        <source>Nothing comes in</source>
        <translation>没有要并入的内容</translation>
    </message>
    <message>
        <source>Coming in: %1</source>
        <translation>将并入：%1</translation>
    </message>
    <message>
        <source>Conflicts (%L1)</source>
        <translation>冲突（%L1）</translation>
    </message>
    <message>
        <source>Only the first conflicts are listed.</source>
        <translation>仅列出了前面的部分冲突。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln conflict(s) left to settle. Click the value that should win.</source>
        <translation>
            <numerusform>还有 %Ln 处冲突待解决。请单击要采用的值。</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready to merge. Undo takes it all back.</source>
        <translation>可以合并了。撤销即可全部还原。</translation>
    </message>
</context>
<context>
    <name>starwright::NameStylesDialog</name>
    <message>
        <source>Name Styles</source>
        <translation>命名风格</translation>
    </message>
    <message>
        <source>Save Style</source>
        <translation>保存风格</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Paste names here, in any script, one on each line or with commas between.</source>
        <translation>在此粘贴名称，文字不限，每行一个或以逗号分隔。</translation>
    </message>
    <message>
        <source>Your examples</source>
        <translation>您的示例</translation>
    </message>
    <message>
        <source>Names in this style</source>
        <translation>此风格的名称</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>风格</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>A new style</source>
        <translation>新风格</translation>
    </message>
</context>
<context>
    <name>starwright::NamingEditor</name>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>正则表达式</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>风格</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Find and Replace</source>
        <translation>查找和替换</translation>
    </message>
    <message>
        <source>Name Styles…</source>
        <translation>命名风格…</translation>
    </message>
    <message>
        <source>For a style of your own, open Name Styles and paste in some examples.</source>
        <translation>要自定义风格，请打开“命名风格”并粘贴一些示例。</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>插入</translation>
    </message>
    <message>
        <source>Braces hold a field or a counter. {n} counts all the stars, and {nth} those whose names are otherwise alike. {n:03} gives three digits.</source>
        <translation>花括号内为字段或计数器。{n} 对所有恒星计数，{nth} 对名称其余部分相同的恒星计数。{n:03} 表示三位数。</translation>
    </message>
    <message>
        <source>In the replacement, \1 stands for what the first brackets matched.</source>
        <translation>在替换文本中，\1 代表第一对括号匹配的内容。</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>The style of each star&apos;s faction</source>
        <translation>各恒星所属势力的风格</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Counter among like names</source>
        <translation>同名计数器</translation>
    </message>
    <message>
        <source>Old name</source>
        <translation>原名称</translation>
    </message>
    <message>
        <source>Sector&apos;s name</source>
        <translation>星区名称</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Name in a Style</source>
        <translation>按风格命名</translation>
    </message>
</context>
<context>
    <name>starwright::NewGalaxyDialog</name>
    <message>
        <source>New Galaxy</source>
        <translation>新建星系</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>The preview shows the first %L1 stars. Drag to turn it.</source>
        <translation>预览显示前 %L1 颗恒星。拖动可旋转。</translation>
    </message>
    <message>
        <source>Drag the preview to turn it.</source>
        <translation>拖动预览可旋转。</translation>
    </message>
</context>
<context>
    <name>starwright::OutsideChanges</name>
    <message>
        <source>Reloading</source>
        <translation>正在重新加载</translation>
    </message>
    <message>
        <source>The file&apos;s changes could not be taken in.</source>
        <translation>无法载入文件的更改。</translation>
    </message>
    <message>
        <source>Reloaded %1, which another program has changed: %2.</source>
        <translation>已重新加载被另一程序更改的 %1：%2。</translation>
    </message>
</context>
<context>
    <name>starwright::PaintChooser</name>
    <message>
        <source>The field to paint</source>
        <translation>要涂绘的字段</translation>
    </message>
    <message>
        <source>The value to paint</source>
        <translation>要涂绘的值</translation>
    </message>
    <message>
        <source>There is no faction to paint yet. Add one in the Factions panel, or choose another field.</source>
        <translation>还没有可涂绘的势力。请在“势力”面板中添加，或选择其他字段。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>starwright::ParameterEditor</name>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
</context>
<context>
    <name>starwright::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>减弱动态效果(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;General</source>
        <translation>常规(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>快捷键(&amp;S)</translation>
    </message>
    <message>
        <source>Light years (ly)</source>
        <translation>光年（ly）</translation>
    </message>
    <message>
        <source>Parsecs (pc)</source>
        <translation>秒差距（pc）</translation>
    </message>
    <message>
        <source>Dark</source>
        <extracomment>The two themes of the editor&apos;s panels.</extracomment>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Sparse</source>
        <extracomment>How many star names the map shows.</extracomment>
        <translation>稀疏</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Dense</source>
        <translation>密集</translation>
    </message>
    <message>
        <source>The system&apos;s language</source>
        <translation>系统语言</translation>
    </message>
    <message>
        <source>&amp;Units</source>
        <translation>单位(&amp;U)</translation>
    </message>
    <message>
        <source>Takes effect after a restart. Files, queries and the clipboard stay in light years.</source>
        <translation>重启后生效。文件、查询和剪贴板仍使用光年。</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Takes effect after a restart. The map is always dark.</source>
        <translation>重启后生效。地图始终为深色。</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>Takes effect after a restart. The translations are machine-made. Numbers are written as your system writes them, whatever the language.</source>
        <translation>重启后生效。译文由机器翻译。无论使用何种语言，数字格式均遵循系统设置。</translation>
    </message>
    <message>
        <source>Label &amp;density</source>
        <translation>标注密度(&amp;D)</translation>
    </message>
    <message>
        <source>How many star names the map shows.</source>
        <translation>地图上显示多少恒星名称。</translation>
    </message>
    <message>
        <source>Does without streaks in flight, and without the camera&apos;s glides.</source>
        <translation>不显示飞行时的拖影和镜头的滑动过渡。</translation>
    </message>
</context>
<context>
    <name>starwright::PresetGallery</name>
    <message>
        <source>Generate a galaxy of this shape: %1</source>
        <translation>生成此形状的星系：%1</translation>
    </message>
</context>
<context>
    <name>starwright::ProblemsPanel</name>
    <message>
        <source>Edit Rule…</source>
        <translation>编辑规则…</translation>
    </message>
    <message>
        <source>Remove Rule</source>
        <translation>移除规则</translation>
    </message>
    <message>
        <source>A rule states what must stay true, such as that the starter drive cannot reach the endgame. It is checked again after every edit. Click Add Rule to make one.</source>
        <translation>规则规定必须始终成立的条件，例如初始引擎无法到达终局区域。每次编辑后都会重新检查。单击“添加规则”即可创建。</translation>
    </message>
    <message>
        <source>Add Rule…</source>
        <translation>添加规则…</translation>
    </message>
    <message>
        <source>State something that must stay true of the galaxy</source>
        <translation>设定星系必须始终满足的条件</translation>
    </message>
    <message>
        <source>Change the chosen rule</source>
        <translation>更改所选规则</translation>
    </message>
    <message>
        <source>Remove the chosen rule (Delete)</source>
        <translation>移除所选规则（Delete）</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln broken rule(s).</source>
        <translation>
            <numerusform>%Ln 条规则未通过。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every rule holds.</source>
        <translation>所有规则均通过。</translation>
    </message>
    <message>
        <source>There are no rules yet.</source>
        <translation>还没有规则。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) found.</source>
        <translation>
            <numerusform>发现 %Ln 个问题。</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>未发现问题。</translation>
    </message>
</context>
<context>
    <name>starwright::PropertiesForm</name>
    <message>
        <source>Set the typical mass and magnitude</source>
        <translation>设为典型的质量和星等</translation>
    </message>
    <message>
        <source>Copy the address</source>
        <translation>复制地址</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) selected</source>
        <translation>
            <numerusform>已选择 %Ln 颗恒星</numerusform>
        </translation>
    </message>
    <message>
        <source>Add field…</source>
        <translation>添加字段…</translation>
    </message>
    <message>
        <source>Define a custom field, which every star then has</source>
        <translation>定义自己的字段，每颗恒星都将拥有该字段</translation>
    </message>
</context>
<context>
    <name>starwright::PropertiesPanel</name>
    <message>
        <source>Edit Stars</source>
        <translation>编辑恒星</translation>
    </message>
    <message>
        <source>A star of this type has about %L1 times the Sun&apos;s mass, and a magnitude of %L2.</source>
        <translation>此类恒星的质量约为太阳的 %L1 倍，星等为 %L2。</translation>
    </message>
    <message>
        <source>Click a star on the map, or find one with %1, to edit it here.</source>
        <translation>在地图上单击恒星，或用 %1 查找，即可在此编辑。</translation>
    </message>
    <message>
        <source>This galaxy has no stars. Press %1 over the map to add one, generate some with File &gt; New Galaxy, or bring your own with File &gt; Import.</source>
        <translation>此星系没有恒星。可在地图上按 %1 添加，用“文件 &gt; 新建星系”生成，或用“文件 &gt; 导入”导入自己的恒星。</translation>
    </message>
</context>
<context>
    <name>starwright::QueryEdit</name>
    <message>
        <source>Query</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>A condition in the query language. Down lists what can come next, and Tab takes it.</source>
        <translation>用查询语言写的条件。按 Down 列出可接的内容，按 Tab 采用。</translation>
    </message>
</context>
<context>
    <name>starwright::ReachPanel</name>
    <message>
        <source>A star&apos;s name</source>
        <translation>恒星名称</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>跳跃次数</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>恒星</translation>
    </message>
    <message>
        <source>So Far</source>
        <translation>累计</translation>
    </message>
    <message>
        <source>Drag to see how the reach grows with the range</source>
        <translation>拖动以查看可达范围如何随航程扩大</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Go no further than so many jumps</source>
        <translation>不超过此跳跃次数</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Searching… Close this panel to stop.</source>
        <translation>正在搜索… 关闭此面板即可停止。</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln star(s) can be reached.</source>
        <translation>
            <numerusform>%Ln 颗恒星中有 %1 颗可到达。</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a star&apos;s name, or right-click a star on the map and choose Reach from Here.</source>
        <translation>输入恒星名称，或在地图上右键单击恒星并选择“从此处的可达范围”。</translation>
    </message>
</context>
<context>
    <name>starwright::RecoveryActions</name>
    <message>
        <source>Restore Earlier &amp;Version…</source>
        <translation>恢复早期版本(&amp;V)…</translation>
    </message>
    <message>
        <source>Go back to the galaxy before a recent save</source>
        <translation>回到最近某次保存之前的星系</translation>
    </message>
    <message>
        <source>Recover Unsaved &amp;Work…</source>
        <translation>恢复未保存的工作(&amp;W)…</translation>
    </message>
    <message>
        <source>Bring back what was unsaved when Starwright stopped</source>
        <translation>找回 Starwright 停止运行时未保存的内容</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>没有可恢复的未保存工作。</translation>
    </message>
    <message>
        <source>Unsaved work cannot be kept for recovery after a crash, so save often. %1</source>
        <translation>无法保留未保存的工作以供崩溃后恢复，请经常保存。%1</translation>
    </message>
    <message>
        <source>The galaxy was saved, but the version before it was not kept. %1</source>
        <translation>星系已保存，但未能保留上一个版本。%1</translation>
    </message>
    <message>
        <source>Looking for unsaved work</source>
        <translation>正在查找未保存的工作</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation>正在恢复</translation>
    </message>
    <message>
        <source>The work could not be recovered.</source>
        <translation>无法恢复此工作。</translation>
    </message>
    <message>
        <source>The work is kept. File &gt; Recover Unsaved Work offers it again.</source>
        <translation>此工作已保留。可通过“文件 &gt; 恢复未保存的工作”再次恢复。</translation>
    </message>
    <message>
        <source>Recovered: %1.</source>
        <translation>已恢复：%1。</translation>
    </message>
    <message>
        <source>This is only the chart and the stars that the work touched. The work is kept, in case its file comes back.</source>
        <translation>这里只有星图和此工作涉及的恒星。此工作已保留，以备其文件找回后使用。</translation>
    </message>
    <message>
        <source>Recovered Work</source>
        <translation>恢复的工作</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>恢复未保存的工作</translation>
    </message>
    <message>
        <source>Listing versions</source>
        <translation>正在列出版本</translation>
    </message>
</context>
<context>
    <name>starwright::RecoveryDialog</name>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>恢复未保存的工作</translation>
    </message>
    <message>
        <source>Galaxy</source>
        <translation>星系</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>写入时间</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
    <message>
        <source>Keep the work. File &gt; Recover Unsaved Work offers it again.</source>
        <translation>保留此工作。可通过“文件 &gt; 恢复未保存的工作”再次恢复。</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>放弃…</translation>
    </message>
    <message>
        <source>Starwright stopped before this work was saved.</source>
        <translation>Starwright 在此工作保存之前停止了运行。</translation>
    </message>
    <message>
        <source>Discard the unsaved work on %1?</source>
        <translation>放弃 %1 中未保存的工作？</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>此操作无法撤销。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>The work was not discarded.</source>
        <translation>未能放弃此工作。</translation>
    </message>
</context>
<context>
    <name>starwright::RegenerateDialog</name>
    <message>
        <source>Regenerate</source>
        <translation>重新生成</translation>
    </message>
    <message>
        <source>New seed</source>
        <translation>新种子</translation>
    </message>
    <message numerus="yes">
        <source>Forget %Ln erased region(s)</source>
        <translation>
            <numerusform>忘记 %Ln 个已擦除区域</numerusform>
        </translation>
    </message>
    <message>
        <source>Treat stars with bulk-edited values as untouched</source>
        <translation>将批量编辑过的恒星视为未改动</translation>
    </message>
    <message>
        <source>These stars can be thinned or redrawn, but not replaced. For new stars, select a region with the box, the lasso or the sphere.</source>
        <translation>这些恒星可以疏减或重新抽取，但不能替换。要生成新恒星，请用框选、套索或球选来选择区域。</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>How many stars there will be, against now. 70% is 30% thinner.</source>
        <translation>恒星数量相对于现在的比例。70% 即减少 30%。</translation>
    </message>
    <message>
        <source>Without a new seed, stars are only added or removed, and all others stay as they are.</source>
        <translation>不换种子时，只会增减恒星，其余恒星保持不变。</translation>
    </message>
    <message>
        <source>No star is generated where you have erased stars, until you forget those regions.</source>
        <translation>擦除过恒星的区域不会生成恒星，除非忘记这些区域。</translation>
    </message>
    <message>
        <source>Their edits are then lost. Pinned and locked stars are kept even so.</source>
        <translation>对它们的编辑将会丢失。已固定和已锁定的恒星仍会保留。</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>恒星</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Replace the untouched stars with new ones, which have their own names, systems and stations. Edited stars stay as they are. Untick this to choose among the other layers.</source>
        <translation>用新恒星替换未改动的恒星，新恒星有各自的名称、恒星系和空间站。编辑过的恒星保持不变。取消勾选后可选择其他图层。</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Rename the stars, unless they are pinned or you named them by hand.</source>
        <translation>重命名恒星，已固定或手动命名的除外。</translation>
    </message>
    <message>
        <source>Systems</source>
        <translation>恒星系</translation>
    </message>
    <message>
        <source>Give new planets to the stars that are not pinned.</source>
        <translation>为未固定的恒星生成新行星。</translation>
    </message>
    <message>
        <source>Stations</source>
        <translation>空间站</translation>
    </message>
    <message>
        <source>Draw the stations again, but for those that you set by hand.</source>
        <translation>重新生成空间站，手动设置的除外。</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>更改前</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>After</source>
        <translation>更改后</translation>
    </message>
    <message>
        <source>added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>Working out what will change…</source>
        <translation>正在计算将发生的更改…</translation>
    </message>
    <message>
        <source>Regenerating</source>
        <translation>正在重新生成</translation>
    </message>
</context>
<context>
    <name>starwright::RenameDialog</name>
    <message>
        <source>Rename Stars</source>
        <translation>重命名恒星</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Also replace names that were typed or imported</source>
        <translation>同时替换手动输入或导入的名称</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>换一批</translation>
    </message>
    <message>
        <source>Draw other names in the same style</source>
        <translation>以相同风格生成其他名称</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>恒星</translation>
    </message>
    <message>
        <source>The table lists only the first %1.</source>
        <translation>表格只列出前 %1 个。</translation>
    </message>
    <message>
        <source>Working out the names…</source>
        <translation>正在生成名称…</translation>
    </message>
    <message>
        <source>To rename: %1   ·   Hand-given names spared: %2   ·   Locked: %3</source>
        <translation>将重命名：%1   ·   保留手动命名：%2   ·   已锁定：%3</translation>
    </message>
    <message>
        <source>Old name</source>
        <translation>原名称</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新名称</translation>
    </message>
</context>
<context>
    <name>starwright::ReportRow</name>
    <message>
        <source>⚠ %1</source>
        <translation>⚠ %1</translation>
    </message>
</context>
<context>
    <name>starwright::RoutesPanel</name>
    <message>
        <source>Show the whole route, or its gap</source>
        <translation>显示整条航线或其缺口</translation>
    </message>
    <message>
        <source>Copy the hops as CSV</source>
        <translation>将各航段复制为 CSV</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>飞行</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Search Again</source>
        <translation>重新搜索</translation>
    </message>
    <message>
        <source>Show Gap</source>
        <translation>显示缺口</translation>
    </message>
    <message>
        <source>Add Bridging Stars</source>
        <translation>添加桥接恒星</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>跳跃</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>恒星</translation>
    </message>
    <message>
        <source>Hop</source>
        <translation>航段</translation>
    </message>
    <message>
        <source>So Far</source>
        <translation>累计</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln hop(s) as CSV.</source>
        <translation>
            <numerusform>已将 %Ln 个航段复制为 CSV。</numerusform>
        </translation>
    </message>
    <message>
        <source>It takes that many to span every gap on the way at this range. The panel names only the widest gap. A longer range needs fewer stars.</source>
        <translation>以此航程跨越沿途所有缺口需要这么多恒星。面板只列出最宽的缺口。航程越长，所需恒星越少。</translation>
    </message>
    <message>
        <source>Add %1 bridging stars?</source>
        <translation>添加 %1 颗桥接恒星？</translation>
    </message>
    <message>
        <source>Add Stars</source>
        <translation>添加恒星</translation>
    </message>
    <message>
        <source>Clear the route from the form and the map</source>
        <translation>从表单和地图中清除航线</translation>
    </message>
    <message>
        <source>Fly along this route</source>
        <translation>沿此航线飞行</translation>
    </message>
    <message>
        <source>Stop the search</source>
        <translation>停止搜索</translation>
    </message>
    <message>
        <source>Start the search again</source>
        <translation>重新开始搜索</translation>
    </message>
    <message>
        <source>Bring the gap into view on the map</source>
        <translation>在地图上显示该缺口</translation>
    </message>
    <message>
        <source>Give the drive the least range that works</source>
        <translation>将引擎设为可通行的最小航程</translation>
    </message>
    <message>
        <source>Add pinned stars across the gaps, so that this drive gets through</source>
        <translation>在缺口处添加已固定的恒星，使此引擎能够通过</translation>
    </message>
    <message>
        <source>Type the two ends, or right-click stars on the map and choose Route from Here and Route to Here.</source>
        <translation>输入起点和终点，或在地图上右键单击恒星并选择“航线从此处出发”和“航线到此处”。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>搜索已取消。</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>使用 %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Wormhole</source>
        <translation>虫洞</translation>
    </message>
</context>
<context>
    <name>starwright::RuleList</name>
    <message>
        <source>Add Condition</source>
        <translation>添加条件</translation>
    </message>
    <message>
        <source>Test any field, the distance from a star, or a saved filter</source>
        <translation>检验任意字段、与某恒星的距离或已保存的筛选器</translation>
    </message>
    <message>
        <source>Conditions to meet</source>
        <translation>需满足的条件</translation>
    </message>
    <message>
        <source>Whether a star must meet all of these conditions, or just one</source>
        <translation>恒星须满足全部条件，还是只需满足其一</translation>
    </message>
    <message>
        <source>Meet all</source>
        <translation>全部满足</translation>
    </message>
    <message>
        <source>Meet any</source>
        <translation>满足任一</translation>
    </message>
</context>
<context>
    <name>starwright::RuleRow</name>
    <message>
        <source>matches</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>has</source>
        <translation>含有</translation>
    </message>
    <message>
        <source>is</source>
        <translation>等于</translation>
    </message>
    <message>
        <source>does not match</source>
        <translation>不匹配</translation>
    </message>
    <message>
        <source>lacks</source>
        <translation>不含</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>不等于</translation>
    </message>
    <message>
        <source>is under</source>
        <translation>小于</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>不大于</translation>
    </message>
    <message>
        <source>is over</source>
        <translation>大于</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>不小于</translation>
    </message>
    <message>
        <source>contains</source>
        <translation>包含</translation>
    </message>
    <message>
        <source>fits pattern</source>
        <translation>符合模式</translation>
    </message>
    <message>
        <source>is true</source>
        <translation>为真</translation>
    </message>
    <message>
        <source>is not empty</source>
        <translation>不为空</translation>
    </message>
    <message>
        <source>is false</source>
        <translation>为假</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>为空</translation>
    </message>
    <message>
        <source>What to test</source>
        <translation>检验对象</translation>
    </message>
    <message>
        <source>How to test it</source>
        <translation>检验方式</translation>
    </message>
    <message>
        <source>The value to compare with</source>
        <translation>用于比较的值</translation>
    </message>
    <message>
        <source>The colour to compare with</source>
        <translation>用于比较的颜色</translation>
    </message>
    <message>
        <source>The star from which to measure</source>
        <translation>作为测量起点的恒星</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove this condition</source>
        <translation>移除此条件</translation>
    </message>
    <message>
        <source>A star&apos;s name</source>
        <translation>恒星名称</translation>
    </message>
    <message>
        <source>Distance from a star (%1)</source>
        <translation>与某恒星的距离（%1）</translation>
    </message>
    <message>
        <source>Filter: %1</source>
        <translation>筛选器：%1</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>A tag</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
</context>
<context>
    <name>starwright::SavedFilterBar</name>
    <message>
        <source>Saved filters</source>
        <translation>已保存的筛选器</translation>
    </message>
    <message>
        <source>Apply a saved filter. A query can use one as filter(&quot;Name&quot;).</source>
        <translation>应用已保存的筛选器。查询中可用 filter(&quot;名称&quot;) 引用。</translation>
    </message>
    <message>
        <source>Save this filter in the galaxy, under a name</source>
        <translation>将此筛选器命名并保存到星系中</translation>
    </message>
    <message>
        <source>Rename this saved filter</source>
        <translation>重命名此已保存的筛选器</translation>
    </message>
    <message>
        <source>Delete this saved filter</source>
        <translation>删除此已保存的筛选器</translation>
    </message>
    <message>
        <source>No saved filters</source>
        <translation>无已存筛选器</translation>
    </message>
</context>
<context>
    <name>starwright::SavedRouteBar</name>
    <message>
        <source>Save this route in the galaxy, under a name</source>
        <translation>将此航线命名并保存到星系中</translation>
    </message>
    <message>
        <source>Rename this saved route</source>
        <translation>重命名此已保存的航线</translation>
    </message>
    <message>
        <source>Remove this saved route</source>
        <translation>移除此已保存的航线</translation>
    </message>
    <message>
        <source>Saved routes</source>
        <translation>已保存的航线</translation>
    </message>
    <message>
        <source>Open a saved route. A query can use one as route(&quot;Name&quot;).</source>
        <translation>打开已保存的航线。查询中可用 route(&quot;名称&quot;) 引用。</translation>
    </message>
    <message>
        <source>Save Route</source>
        <translation>保存航线</translation>
    </message>
    <message>
        <source>The route&apos;s name:</source>
        <translation>航线名称：</translation>
    </message>
    <message>
        <source>Rename Route</source>
        <translation>重命名航线</translation>
    </message>
    <message>
        <source>Remove Route</source>
        <translation>移除航线</translation>
    </message>
    <message>
        <source>%1 (modified)</source>
        <translation>%1（已修改）</translation>
    </message>
</context>
<context>
    <name>starwright::Saving</name>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Save Galaxy</source>
        <translation>保存星系</translation>
    </message>
    <message>
        <source>Galaxies (*.galaxy)</source>
        <translation>星系 (*.galaxy)</translation>
    </message>
    <message>
        <source>%1 copy.galaxy</source>
        <translation>%1 副本.galaxy</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Saved. Exporting…</source>
        <translation>已保存。正在导出…</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
</context>
<context>
    <name>starwright::ScopeBox</name>
    <message>
        <source>The selection (%1)</source>
        <translation>选区（%1）</translation>
    </message>
    <message>
        <source>The filter&apos;s matches</source>
        <translation>筛选器的匹配项</translation>
    </message>
    <message>
        <source>The filter&apos;s matches (%1)</source>
        <translation>筛选器的匹配项（%1）</translation>
    </message>
    <message>
        <source>The whole galaxy (%1)</source>
        <translation>整个星系（%1）</translation>
    </message>
</context>
<context>
    <name>starwright::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Command · %1</source>
        <translation>命令 · %1</translation>
    </message>
    <message>
        <source>No star, place or command matches.</source>
        <translation>没有匹配的恒星、地点或命令。</translation>
    </message>
    <message>
        <source>Star, address, coordinates or command (%1)</source>
        <translation>恒星、地址、坐标或命令（%1）</translation>
    </message>
</context>
<context>
    <name>starwright::SeedBox</name>
    <message>
        <source>The same seed gives the same result</source>
        <translation>相同的种子得到相同的结果</translation>
    </message>
    <message>
        <source>Try another seed</source>
        <translation>换一个种子</translation>
    </message>
</context>
<context>
    <name>starwright::ShortcutsDialog</name>
    <message>
        <source>No command with a shortcut matches. Try fewer words.</source>
        <translation>没有匹配的带快捷键的命令。请减少关键词。</translation>
    </message>
    <message>
        <source>Keyboard and Mouse</source>
        <translation>键盘和鼠标</translation>
    </message>
    <message>
        <source>Search for a command or a key</source>
        <translation>搜索命令或按键</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Keys or mouse</source>
        <translation>按键或鼠标</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>在地图上</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>环绕</translation>
    </message>
    <message>
        <source>Drag, or in any tool middle-drag, Alt and drag, or the arrow keys</source>
        <translation>拖动；在任何工具中也可用中键拖动、Alt 加拖动或方向键</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Right-drag, Shift and drag or scroll, or W, A, S, D</source>
        <translation>右键拖动、Shift 加拖动或滚动，或 W、A、S、D</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Scroll, pinch, or + and −</source>
        <translation>滚动、双指捏合，或 + 和 −</translation>
    </message>
    <message>
        <source>Select and centre</source>
        <translation>选择并居中</translation>
    </message>
    <message>
        <source>Click a star, or Enter for the one nearest the centre</source>
        <translation>单击恒星，或按 Enter 选择最靠近中心的恒星</translation>
    </message>
    <message>
        <source>Select and stay</source>
        <translation>选择但不移动视角</translation>
    </message>
    <message>
        <source>Alt and click</source>
        <translation>Alt 加单击</translation>
    </message>
    <message>
        <source>Select several</source>
        <translation>多选</translation>
    </message>
    <message>
        <source>Shift and click adds, and Ctrl and click adds or removes</source>
        <translation>Shift 加单击可添加，Ctrl 加单击可添加或移除</translation>
    </message>
    <message>
        <source>Leave a tool</source>
        <translation>退出工具</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Enter a system</source>
        <translation>进入恒星系</translation>
    </message>
    <message>
        <source>Double-click a star, or keep zooming on it</source>
        <translation>双击恒星，或对着它持续放大</translation>
    </message>
    <message>
        <source>Context menu</source>
        <translation>上下文菜单</translation>
    </message>
    <message>
        <source>Right-click, the Menu key, or Shift+F10</source>
        <translation>右键单击、Menu 键或 Shift+F10</translation>
    </message>
    <message>
        <source>In a system</source>
        <translation>在恒星系中</translation>
    </message>
    <message>
        <source>Select a body</source>
        <translation>选择天体</translation>
    </message>
    <message>
        <source>Click it</source>
        <translation>单击天体</translation>
    </message>
    <message>
        <source>Leave a system</source>
        <translation>离开恒星系</translation>
    </message>
    <message>
        <source>%1, or keep zooming out</source>
        <translation>%1，或持续缩小</translation>
    </message>
</context>
<context>
    <name>starwright::ShortcutsPage</name>
    <message>
        <source>Search for a command, a menu or a key</source>
        <translation>搜索命令、菜单或按键</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; have the same key. Change or clear one of them.</source>
        <translation>“%1”和“%2”的按键相同。请更改或清除其中一个。</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>新按键</translation>
    </message>
    <message>
        <source>New &amp;key</source>
        <translation>新按键(&amp;K)</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>清除(&amp;L)</translation>
    </message>
    <message>
        <source>Leave this command without a key</source>
        <translation>不为此命令设置按键</translation>
    </message>
    <message>
        <source>&amp;Default</source>
        <translation>默认(&amp;D)</translation>
    </message>
    <message>
        <source>Give this command its usual keys</source>
        <translation>恢复此命令的默认按键</translation>
    </message>
    <message>
        <source>Reset &amp;All</source>
        <translation>全部重置(&amp;A)</translation>
    </message>
    <message>
        <source>Give every command its usual keys</source>
        <translation>恢复所有命令的默认按键</translation>
    </message>
    <message>
        <source>⚠ %1</source>
        <translation>⚠ %1</translation>
    </message>
    <message>
        <source>Choose a command, and then press its new key in the box.</source>
        <translation>选择一条命令，然后在框中按下新按键。</translation>
    </message>
</context>
<context>
    <name>starwright::SkyDialog</name>
    <message>
        <source>Export Sky from %1</source>
        <translation>导出 %1 的星空</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Drawing the sky…</source>
        <translation>正在绘制星空…</translation>
    </message>
    <message>
        <source>Far galaxies in the background</source>
        <translation>背景中的遥远星系</translation>
    </message>
    <message>
        <source>%L1 px faces, %L2 × %L3 panorama</source>
        <translation>每面 %L1 px，全景图 %L2 × %L3</translation>
    </message>
    <message>
        <source> stops</source>
        <translation> 挡</translation>
    </message>
    <message>
        <source>Each stop doubles the light</source>
        <translation>每增加一挡，亮度加倍</translation>
    </message>
    <message>
        <source>Faint specks that are not stars of this galaxy</source>
        <translation>并非本星系恒星的暗淡光点</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>曝光</translation>
    </message>
    <message>
        <source>Six cube faces and this panorama go into a folder as PNG files, with galactic north up.</source>
        <translation>立方体的六个面和此全景图将以 PNG 文件存入一个文件夹，银北极朝上。</translation>
    </message>
    <message>
        <source>Replace the sky in %1?</source>
        <translation>替换 %1 中的星空？</translation>
    </message>
    <message>
        <source>A folder holds one sky.</source>
        <translation>一个文件夹只能存放一个星空。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Exported the sky to %1.</source>
        <translation>已将星空导出到 %1。</translation>
    </message>
</context>
<context>
    <name>starwright::StarGrid</name>
    <message>
        <source>Star Table</source>
        <translation>恒星表格</translation>
    </message>
    <message>
        <source>No star matches the filter. Loosen it in the Filters panel.</source>
        <translation>没有恒星与筛选器匹配。请在“筛选器”面板中放宽条件。</translation>
    </message>
    <message>
        <source>%1: %2. %3, row %4 of %5</source>
        <extracomment>Spoken for a cell of the table: the column&apos;s title, the value, the star&apos;s name, and two numbers.</extracomment>
        <translation>%1：%2。%3，第 %4 行，共 %5 行</translation>
    </message>
    <message>
        <source>The galaxy has no stars. Press %1 over the map to add one.</source>
        <translation>星系中没有恒星。在地图上按 %1 即可添加。</translation>
    </message>
</context>
<context>
    <name>starwright::StationsDialog</name>
    <message>
        <source>Place Stations</source>
        <translation>放置空间站</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>放置</translation>
    </message>
    <message>
        <source>&amp;Replace their generated stations</source>
        <translation>替换其已生成的空间站(&amp;R)</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>% of these stars</source>
        <translation>% 的恒星</translation>
    </message>
    <message>
        <source>stars</source>
        <translation>恒星数</translation>
    </message>
    <message>
        <source>Share or count</source>
        <translation>比例或数量</translation>
    </message>
    <message>
        <source>From a new station to any other, among these stars or not</source>
        <translation>新空间站与其他任一空间站的距离，无论后者是否属于这些恒星</translation>
    </message>
    <message>
        <source>Otherwise they stay, and count toward the number. Those set by hand always stay.</source>
        <translation>否则它们会保留并计入数量。手动设置的始终保留。</translation>
    </message>
    <message>
        <source>&amp;Stars</source>
        <translation>恒星(&amp;S)</translation>
    </message>
    <message>
        <source>Stations on</source>
        <translation>空间站设于</translation>
    </message>
    <message>
        <source>&amp;Least spacing</source>
        <translation>最小间距(&amp;L)</translation>
    </message>
    <message>
        <source>S&amp;eed</source>
        <translation>种子(&amp;E)</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在计数…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) will get a station.</source>
        <translation>
            <numerusform>%Ln 颗恒星将获得空间站。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) will keep the stations they have.</source>
        <translation>
            <numerusform>%Ln 颗恒星将保留现有空间站。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) will lose a generated station.</source>
        <translation>
            <numerusform>%Ln 颗恒星将失去已生成的空间站。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>starwright::StatisticsPanel</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Stars by value</source>
        <translation>按值统计恒星</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>The field to chart</source>
        <translation>要绘制图表的字段</translation>
    </message>
    <message>
        <source>Return to the filter from before the last click on a bar</source>
        <translation>恢复上次单击条形之前的筛选器</translation>
    </message>
    <message>
        <source>There are no stars to chart. Widen the filter.</source>
        <translation>没有可绘制图表的恒星。请放宽筛选条件。</translation>
    </message>
    <message>
        <source>Stars charted: %1. Click a bar to filter to it.</source>
        <translation>已统计恒星：%1。单击条形可按其筛选。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln 颗恒星</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>starwright::StatusBar</name>
    <message>
        <source>Middle-drag or Alt-drag to orbit, right-drag to pan, scroll to zoom. Escape leaves the tool.</source>
        <translation>中键拖动或 Alt 加拖动环绕，右键拖动平移，滚动缩放。按 Escape 退出工具。</translation>
    </message>
    <message>
        <source>Drag to orbit, right-drag to pan, scroll to zoom. Click a star to select it.</source>
        <translation>拖动环绕，右键拖动平移，滚动缩放。单击选择恒星。</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>距 %2：%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln 颗恒星</numerusform>
        </translation>
    </message>
    <message>
        <source>Preparing the map of %1…</source>
        <translation>正在准备 %1 的地图…</translation>
    </message>
    <message>
        <source>%1 of %2 selected</source>
        <translation>已选择 %1 / %2</translation>
    </message>
    <message>
        <source>Click a body to select it. Drag to orbit, scroll to zoom. %1 returns to the galaxy.</source>
        <translation>单击选择天体。拖动环绕，滚动缩放。按 %1 返回星系。</translation>
    </message>
    <message>
        <source>Star Properties and the Edit menu work on all the selected stars. %1 deselects them.</source>
        <translation>“恒星属性”和“编辑”菜单作用于所有选中的恒星。按 %1 取消选择。</translation>
    </message>
    <message>
        <source>Drag or press the arrows to look round. Escape leaves the flight.</source>
        <translation>拖动或按方向键环顾四周。按 Escape 退出飞行。</translation>
    </message>
</context>
<context>
    <name>starwright::StopEdit</name>
    <message>
        <source>Type a star&apos;s name or id:N, or right-click a star on the map</source>
        <translation>输入恒星名称或 id:N，或在地图上右键单击恒星</translation>
    </message>
</context>
<context>
    <name>starwright::SystemPanel</name>
    <message>
        <source>Enter</source>
        <translation>进入</translation>
    </message>
    <message>
        <source>Go into this system, to see it large and edit it</source>
        <translation>进入此恒星系，以放大查看和编辑</translation>
    </message>
    <message>
        <source>Click a star on the map to see its planets, moons and stations.</source>
        <translation>在地图上单击恒星，可查看其行星、卫星和空间站。</translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation>第 %1 天</translation>
    </message>
</context>
<context>
    <name>starwright::SystemView</name>
    <message>
        <source>View of the system</source>
        <translation>恒星系视图</translation>
    </message>
</context>
<context>
    <name>starwright::SystemsDialog</name>
    <message>
        <source>Generate Systems</source>
        <translation>生成恒星系</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>The share of the new systems that get a station.</source>
        <translation>新恒星系中拥有空间站的比例。</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>恒星</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>With a station</source>
        <translation>有空间站</translation>
    </message>
    <message>
        <source>Only stars without planets get a system, such as those that you imported or added. To replace systems, use Regenerate.</source>
        <translation>只为没有行星的恒星（如导入或添加的恒星）生成恒星系。要替换恒星系，请使用“重新生成”。</translation>
    </message>
    <message>
        <source>Generating systems</source>
        <translation>正在生成恒星系</translation>
    </message>
</context>
<context>
    <name>starwright::TablePanel</name>
    <message>
        <source>Refresh</source>
        <translation>刷新</translation>
    </message>
    <message>
        <source>Rows stay in place while you edit them. This sorts and filters them again.</source>
        <translation>编辑时各行位置不变。此操作会重新排序和筛选。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Choose the columns. Drag a column&apos;s title to move it.</source>
        <translation>选择要显示的列。拖动列标题可移动该列。</translation>
    </message>
    <message>
        <source>Star Ta&amp;ble</source>
        <translation>恒星表格(&amp;B)</translation>
    </message>
    <message>
        <source>Copy &amp;Rows</source>
        <translation>复制行(&amp;R)</translation>
    </message>
    <message>
        <source>Copy the selected rows for a spreadsheet, with their ids</source>
        <translation>复制所选行及其 id，供电子表格使用</translation>
    </message>
    <message>
        <source>Copy &amp;Column</source>
        <translation>复制列(&amp;C)</translation>
    </message>
    <message>
        <source>Copy the current column of the selected rows</source>
        <translation>复制所选行的当前列</translation>
    </message>
    <message>
        <source>&amp;Paste Cells</source>
        <translation>粘贴单元格(&amp;P)</translation>
    </message>
    <message>
        <source>Paste cells from a spreadsheet (Ctrl+V in the table)</source>
        <translation>粘贴电子表格中的单元格（在表格中按 Ctrl+V）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln matching star(s)</source>
        <translation>
            <numerusform>%Ln 颗匹配的恒星</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln 颗恒星</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 selected, %2 of them here</source>
        <translation>已选择 %1，其中 %2 在此表中</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>已选择 %1</translation>
    </message>
    <message>
        <source>Sorting…</source>
        <translation>正在排序…</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>正在复制</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln cell(s).</source>
        <translation>
            <numerusform>已复制 %Ln 个单元格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln row(s).</source>
        <translation>
            <numerusform>已复制 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Pasting</source>
        <translation>正在粘贴</translation>
    </message>
    <message>
        <source>&amp;Sort by Column</source>
        <translation>按列排序(&amp;S)</translation>
    </message>
    <message>
        <source>Sort by the current column, or reverse the order</source>
        <translation>按当前列排序，或反转顺序</translation>
    </message>
</context>
<context>
    <name>starwright::TerritoriesDialog</name>
    <message>
        <source>Grow Territories</source>
        <translation>扩张领土</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>扩张</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>How far borders wander. At 0% they are straight lines and arcs.</source>
        <translation>边界的曲折程度。0% 时为直线和圆弧。</translation>
    </message>
    <message>
        <source>Each star goes to the nearest capital that reaches it. A faction of twice the weight claims stars from twice as far.</source>
        <translation>每颗恒星归属于能覆盖它的最近首都。势力的权重加倍，占领恒星的距离也加倍。</translation>
    </message>
    <message>
        <source>&amp;Stars</source>
        <translation>恒星(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Roughness</source>
        <translation>曲折度(&amp;R)</translation>
    </message>
    <message>
        <source>S&amp;eed</source>
        <translation>种子(&amp;E)</translation>
    </message>
    <message>
        <source>Also take stars whose faction was &amp;painted, typed or imported</source>
        <translation>也占领势力为涂绘、输入或导入的恒星(&amp;P)</translation>
    </message>
</context>
<context>
    <name>starwright::TimeBar</name>
    <message>
        <source>Spans %1 hours</source>
        <translation>跨度 %1 小时</translation>
    </message>
    <message>
        <source>Spans %1 days</source>
        <translation>跨度 %1 天</translation>
    </message>
    <message>
        <source>Spans %1 years</source>
        <translation>跨度 %1 年</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Click or drag through one orbit of the selected body, or of the outermost planet</source>
        <translation>单击或拖动，浏览所选天体或最外侧行星的一个公转周期</translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation>第 %1 天</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>How fast time plays</source>
        <translation>时间流逝的速度</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Stop the bodies where they are</source>
        <translation>让天体停在当前位置</translation>
    </message>
    <message>
        <source>Set the bodies moving on their orbits</source>
        <translation>让天体沿轨道运行</translation>
    </message>
</context>
<context>
    <name>starwright::Toast</name>
    <message>
        <source>⚠ %1</source>
        <translation>⚠ %1</translation>
    </message>
</context>
<context>
    <name>starwright::ToolBox</name>
    <message>
        <source>&amp;Select</source>
        <translation>选择(&amp;S)</translation>
    </message>
    <message>
        <source>Click stars to select them, and drag to orbit</source>
        <translation>单击选择恒星，拖动环绕</translation>
    </message>
    <message>
        <source>Click a star to select it. Shift adds it, and Ctrl adds or removes it.</source>
        <translation>单击选择恒星。按住 Shift 可添加，按住 Ctrl 可添加或移除。</translation>
    </message>
</context>
<context>
    <name>starwright::TransformDialog</name>
    <message numerus="yes">
        <source>Transform %Ln Star(s)</source>
        <translation>
            <numerusform>变换 %Ln 颗恒星</numerusform>
        </translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>变换</translation>
    </message>
    <message>
        <source>Move by (%1)</source>
        <translation>移动（%1）</translation>
    </message>
    <message>
        <source>x; y; z</source>
        <translation>x; y; z</translation>
    </message>
    <message>
        <source>Rotate by (°)</source>
        <translation>旋转（°）</translation>
    </message>
    <message>
        <source>Anticlockwise</source>
        <translation>逆时针</translation>
    </message>
    <message>
        <source>Scale by</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>One factor, or x; y; z</source>
        <translation>单个系数，或 x; y; z</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>轴心</translation>
    </message>
    <message>
        <source>The selection&apos;s centre</source>
        <translation>选区中心</translation>
    </message>
    <message>
        <source>Z, in the plane</source>
        <translation>Z（平面内）</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Round the axis</source>
        <translation>旋转轴</translation>
    </message>
    <message>
        <source>The pivot can be x; y; z or a star&apos;s name. Stars are scaled first, then rotated, then moved.</source>
        <translation>轴心可以是 x; y; z 或恒星名称。恒星先缩放，再旋转，最后移动。</translation>
    </message>
    <message>
        <source>Type how far to move, rotate or scale the stars.</source>
        <translation>请输入恒星的移动、旋转或缩放量。</translation>
    </message>
</context>
<context>
    <name>starwright::TravelAnalysisPanel</name>
    <message>
        <source>Drive</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Copy as CSV</source>
        <translation>复制为 CSV</translation>
    </message>
    <message>
        <source>Copied the table as CSV.</source>
        <translation>已将表格复制为 CSV。</translation>
    </message>
</context>
<context>
    <name>starwright::VersionsDialog</name>
    <message>
        <source>Restore Earlier Version</source>
        <translation>恢复早期版本</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>This galaxy has no earlier versions yet.</source>
        <translation>此星系还没有早期版本。</translation>
    </message>
    <message>
        <source>Each save keeps the version that it replaces.</source>
        <translation>每次保存都会保留被替换的版本。</translation>
    </message>
    <message>
        <source>%1 *</source>
        <translation>%1 *</translation>
    </message>
    <message>
        <source>Go back to before the save of</source>
        <translation>回到此次保存之前</translation>
    </message>
    <message>
        <source>That save changed</source>
        <translation>该次保存的更改</translation>
    </message>
    <message>
        <source>* Another program has saved the file since. Its changes stay, except to the values that go back.</source>
        <translation>* 此后另一程序保存过该文件。除被还原的值外，其更改都会保留。</translation>
    </message>
    <message>
        <source>Restoring replaces your unsaved edits too. Undo brings them back.</source>
        <translation>恢复也会替换未保存的编辑。撤销即可找回。</translation>
    </message>
    <message>
        <source>Restoring is one step that you can undo. The file stays as it is until you save.</source>
        <translation>恢复是一个可撤销的步骤。保存之前文件保持不变。</translation>
    </message>
    <message>
        <source>The last %1 versions are kept, within %2 GB for all galaxies.</source>
        <translation>保留最近 %1 个版本，所有星系合计不超过 %2 GB。</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>正在恢复</translation>
    </message>
</context>
<context>
    <name>starwright::WelcomePage</name>
    <message>
        <source>Show this at start-up</source>
        <translation>启动时显示</translation>
    </message>
    <message>
        <source>Welcome to Starwright</source>
        <translation>欢迎使用 Starwright</translation>
    </message>
    <message>
        <source>Keep the galaxy above, or pick another shape.</source>
        <translation>保留上方的星系，或另选一种形状。</translation>
    </message>
    <message>
        <source>Close the welcome page (Esc)</source>
        <translation>关闭欢迎页（Esc）</translation>
    </message>
    <message>
        <source>Recent:</source>
        <extracomment>Files that were opened lately</extracomment>
        <translation>最近打开：</translation>
    </message>
</context>
<context>
    <name>starwright::Workspace</name>
    <message>
        <source>Copied %1</source>
        <translation>已复制 %1</translation>
    </message>
</context>
</TS>
