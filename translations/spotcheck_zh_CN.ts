<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Commands</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Keys and Mouse</source>
        <translation>键盘和鼠标</translation>
    </message>
    <message>
        <source>Select the next spot, or turn the rank space</source>
        <translation>选择下一个点，或旋转秩空间</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Pan a slide or a plot</source>
        <translation>平移玻片或图表</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>拖动</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滚轮</translation>
    </message>
    <message>
        <source>Select several spots</source>
        <translation>选择多个点</translation>
    </message>
    <message>
        <source>Shift and drag</source>
        <translation>按住 Shift 拖动</translation>
    </message>
    <message>
        <source>Zoom into a slide, or show all of a plot</source>
        <translation>放大玻片，或显示整个图表</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>双击</translation>
    </message>
    <message>
        <source>Go from a gene to its spot</source>
        <translation>从基因跳到它的点</translation>
    </message>
    <message>
        <source>Enter or double-click</source>
        <translation>回车或双击</translation>
    </message>
    <message>
        <source>Abandon a drag, or put a tool away</source>
        <translation>放弃拖动，或收起工具</translation>
    </message>
    <message>
        <source>Sample sheet: copy cells</source>
        <translation>样本表：复制单元格</translation>
    </message>
    <message>
        <source>Sample sheet: paste cells, or a plate map</source>
        <translation>样本表：粘贴单元格或板图</translation>
    </message>
    <message>
        <source>Sample sheet: fill down</source>
        <translation>样本表：向下填充</translation>
    </message>
    <message>
        <source>Sample sheet: clear cells</source>
        <translation>样本表：清空单元格</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>the design has too few independent slides for {0}</source>
        <translation>该设计的独立玻片太少，无法使用 {0}</translation>
    </message>
    <message>
        <source>Without a dye swap, dye bias cannot be told from change, so genes are tested against a two-fold change</source>
        <translation>没有染料互换就无法区分染料偏差与真实变化，因此以两倍变化为基准检验基因</translation>
    </message>
    <message>
        <source>{0} leaves out the {1} slides that do not compare the two samples directly</source>
        <translation>{0} 略去了未直接比较这两个样本的 {1} 张玻片</translation>
    </message>
    <message>
        <source>The ratios of {0} run against those of {1} (r = {2}): check which sample is in which dye. Strong dye bias with little change looks the same</source>
        <translation>{0} 的比值与 {1} 的相反（r = {2}）：请核对各样本所用的染料。染料偏差强而变化小时也会如此</translation>
    </message>
    <message>
        <source>the same sample is in every dye, so there is nothing to compare</source>
        <translation>各染料中都是同一样本，没有可比较的对象</translation>
    </message>
    <message>
        <source>the samples are {0}: give the contrast to test, as A/B</source>
        <translation>样本为 {0}：请以 A/B 的形式给出要检验的对比</translation>
    </message>
    <message>
        <source>the contrast {0} is not of the form A/B for two of the samples: {1}</source>
        <translation>对比 {0} 不是由以下样本中的两个构成的 A/B 形式：{1}</translation>
    </message>
    <message>
        <source>holds the same data as {0}: one slide cannot count twice</source>
        <translation>与 {0} 的数据相同：一张玻片不能计两次</translation>
    </message>
    <message>
        <source>the annotation knows none of the {0} genes by ID or name</source>
        <translation>按 ID 或名称，注释中找不到这 {0} 个基因中的任何一个</translation>
    </message>
    <message>
        <source>The annotation knows only {0} of the {1} genes</source>
        <translation>注释仅包含 {1} 个基因中的 {0} 个</translation>
    </message>
    <message>
        <source>{0} needs slides that compare the two samples in both dye orientations</source>
        <translation>{0} 需要以两种染料方向比较这两个样本的玻片</translation>
    </message>
    <message>
        <source>Fs needs {0} noise spots on each slide, and slide {1} has {2}</source>
        <translation>Fs 要求每张玻片有 {0} 个噪声点，而玻片 {1} 只有 {2} 个</translation>
    </message>
    <message>
        <source>has the ID {0} at {1}, where {2} has {3}</source>
        <translation>在{1}处的 ID 为 {0}，而 {2} 在该处为 {3}</translation>
    </message>
    <message>
        <source>has {0} rows without an ID and {1} has {2}, and without Row and Column headings in both they cannot be matched</source>
        <translation>有 {0} 行没有 ID，{1} 有 {2} 行；两者若不都有 Row 和 Column 列就无法对应</translation>
    </message>
    <message>
        <source>The sampler has not converged (R-hat up to {0}, and as few as {1} effective samples), so its probabilities are rough: ask for more samples</source>
        <translation>采样器尚未收敛（R-hat 高达 {0}，有效样本少至 {1}），概率较粗略：请增加采样数</translation>
    </message>
    <message>
        <source>Spots left out as outliers among their replicates: {0}</source>
        <translation>作为重复中的离群值被略去的点：{0}</translation>
    </message>
    <message>
        <source>Trying {0}</source>
        <translation>正在尝试 {0}</translation>
    </message>
    <message>
        <source>those spots are too close together, or in one line, for a block of {0} x {1}</source>
        <translation>对于 {0} x {1} 的区块，这些点相距太近或位于一条直线上</translation>
    </message>
    <message>
        <source>no array of spots was found in it</source>
        <translation>其中未找到点阵</translation>
    </message>
    <message>
        <source>its blocks have more rows of spots than the layout&apos;s {0}</source>
        <translation>其区块的点行数多于布局的 {0} 行</translation>
    </message>
    <message>
        <source>its blocks have more columns of spots than the layout&apos;s {0}</source>
        <translation>其区块的点列数多于布局的 {0} 列</translation>
    </message>
    <message>
        <source>{0} has dark spots on a light ground, so its counts are measured down from white</source>
        <translation>{0} 是浅底深点，因此其计数从白色向下测量</translation>
    </message>
    <message>
        <source>{0}: channels {1} px apart were brought into register</source>
        <translation>{0}：已配准相差 {1} 像素的通道</translation>
    </message>
    <message>
        <source>is not a GMT: no line has a set&apos;s name, a description and genes</source>
        <translation>不是 GMT 文件：没有一行包含基因集名称、描述和基因</translation>
    </message>
    <message>
        <source>is not an OBO file: it has no [Term]</source>
        <translation>不是 OBO 文件：其中没有 [Term]</translation>
    </message>
    <message>
        <source>is not a GAF or a gene-to-term table: no row has a gene and then a term such as GO:0006364</source>
        <translation>不是 GAF 或基因-条目表：没有一行是基因后跟 GO:0006364 这样的条目</translation>
    </message>
    <message>
        <source>{0} terms of {1} are not in {2}, so they have no names and are not passed up</source>
        <translation>{1} 中有 {0} 个条目不在 {2} 中，因此没有名称，也不向上传递</translation>
    </message>
    <message>
        <source>the header line of block {0} should hold x, y, diameter, columns, column pitch, rows and row pitch</source>
        <translation>区块 {0} 的头部行应包含 x、y、直径、列数、列间距、行数和行间距</translation>
    </message>
    <message>
        <source>is not a GAL: no line has the headings Row, Column and ID</source>
        <translation>不是 GAL 文件：没有一行含有 Row、Column 和 ID 标题</translation>
    </message>
    <message>
        <source>{0} is listed twice</source>
        <translation>{0} 被列出了两次</translation>
    </message>
    <message>
        <source>lists block {0} but not block {1}</source>
        <translation>列出了区块 {0}，却没有区块 {1}</translation>
    </message>
    <message>
        <source>is not an annotation file: no line has the heading UID</source>
        <translation>不是注释文件：没有一行含有 UID 标题</translation>
    </message>
    <message>
        <source>has none of the UIDs of {0}</source>
        <translation>不含 {0} 的任何 UID</translation>
    </message>
    <message>
        <source>is not a scan: it is no TIFF, JPEG or PNG</source>
        <translation>不是扫描图：它不是 TIFF、JPEG 或 PNG</translation>
    </message>
    <message>
        <source>has {0} x {1} pixels, and the limit is {2} million</source>
        <translation>有 {0} x {1} 像素，而上限为 {2} 百万</translation>
    </message>
    <message>
        <source>cannot be read: {0}</source>
        <translation>无法读取：{0}</translation>
    </message>
    <message>
        <source>is a folder, not a file</source>
        <translation>是文件夹，不是文件</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>是空的</translation>
    </message>
    <message>
        <source>is not a list of known genes: no line has the headings ID and Truth</source>
        <translation>不是已知基因列表：没有一行含有 ID 和 Truth 标题</translation>
    </message>
    <message>
        <source>needs an ID, and positive or negative where it has &quot;{0}&quot;</source>
        <translation>需要 ID，且“{0}”处应为 positive 或 negative</translation>
    </message>
    <message>
        <source>cannot be written: {0}</source>
        <translation>无法写入：{0}</translation>
    </message>
    <message>
        <source>is open in another program. Close it there, and try again</source>
        <translation>已在另一个程序中打开。请先在那里关闭，然后重试</translation>
    </message>
    <message>
        <source>cannot be made a folder: {0}</source>
        <translation>无法创建为文件夹：{0}</translation>
    </message>
    <message>
        <source>is one of the inputs, and will not be replaced</source>
        <translation>是输入文件之一，不会被替换</translation>
    </message>
    <message>
        <source>is a folder or a device, where a file was to be written</source>
        <translation>是文件夹或设备，而此处应写入文件</translation>
    </message>
    <message>
        <source>the JPEG is cut short or damaged ({0})</source>
        <translation>JPEG 不完整或已损坏（{0}）</translation>
    </message>
    <message>
        <source>the PNG is cut short or damaged ({0})</source>
        <translation>PNG 不完整或已损坏（{0}）</translation>
    </message>
    <message>
        <source>{0} was given as {1}, but its tags or name say {2}</source>
        <translation>{0} 被指定为 {1}，但其标签或文件名表明是 {2}</translation>
    </message>
    <message>
        <source>has {0} pages, and their tags do not say which is {1}</source>
        <translation>有 {0} 页，其标签未说明哪一页是 {1}</translation>
    </message>
    <message>
        <source>its tags do not say which page is which dye; give --first-page cy3 or cy5</source>
        <translation>其标签未说明各页的染料；请给出 --first-page cy3 或 cy5</translation>
    </message>
    <message>
        <source>has more than one page of {0}</source>
        <translation>有不止一页 {0}</translation>
    </message>
    <message>
        <source>has several pages, where a counterstain has one</source>
        <translation>有多页，而复染图只应有一页</translation>
    </message>
    <message>
        <source>has {0} x {1} pixels, but the slide&apos;s other scan has {2} x {3}</source>
        <translation>有 {0} x {1} 像素，而该玻片的另一幅扫描图为 {2} x {3}</translation>
    </message>
    <message>
        <source>holds {0} slides, where one was expected</source>
        <translation>含有 {0} 张玻片，而应只有一张</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not one of {1}</source>
        <translation>“{0}”不是 {1} 之一</translation>
    </message>
    <message>
        <source>is not a SpotTypes file: no line has the heading SpotType</source>
        <translation>不是 SpotTypes 文件：没有一行含有 SpotType 标题</translation>
    </message>
    <message>
        <source>no type under SpotType</source>
        <translation>SpotType 列下没有类型</translation>
    </message>
    <message>
        <source>{0} is not a format that this table can be written in; use {1}</source>
        <translation>此表不能写成 {0} 格式；请使用 {1}</translation>
    </message>
    <message>
        <source>no sample under {0}</source>
        <translation>{0} 列下没有样本</translation>
    </message>
    <message>
        <source>no file name, or one for only one dye</source>
        <translation>没有文件名，或只有一种染料的文件名</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; under Blocks is not of the form 1-12; if a spreadsheet made a date of it, write 1:12</source>
        <translation>Blocks 列下的“{0}”不是 1-12 的形式；若电子表格把它变成了日期，请写成 1:12</translation>
    </message>
    <message>
        <source>has more than one column headed {0}</source>
        <translation>有不止一列的标题为 {0}</translation>
    </message>
    <message>
        <source>the file ends in the middle of a row</source>
        <translation>文件在一行的中间结束</translation>
    </message>
    <message>
        <source>{0} cells under {1} headings</source>
        <translation>{1} 个标题下有 {0} 个单元格</translation>
    </message>
    <message>
        <source>has headings but no rows</source>
        <translation>有标题但没有数据行</translation>
    </message>
    <message>
        <source>the mark in &quot;{0}&quot; under {1} could mark decimals or thousands; save the file without thousands separators and with decimal points</source>
        <translation>{1} 列下“{0}”中的符号既可能是小数点也可能是千位分隔符；请去掉千位分隔符并使用小数点保存文件</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; under {1} is not a number</source>
        <translation>{1} 列下的“{0}”不是数字</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; under {1} is not a whole number from 1</source>
        <translation>{1} 列下的“{0}”不是从 1 起的整数</translation>
    </message>
    <message>
        <source>line {0}: {1}</source>
        <translation>第 {0} 行：{1}</translation>
    </message>
    <message>
        <source>the TIFF is cut short or damaged ({0})</source>
        <translation>TIFF 不完整或已损坏（{0}）</translation>
    </message>
    <message>
        <source>has {0}-bit pixels of a kind that is not supported</source>
        <translation>其 {0} 位像素的类型不受支持</translation>
    </message>
    <message>
        <source>an Excel file cannot be made: {0}</source>
        <translation>无法生成 Excel 文件：{0}</translation>
    </message>
    <message>
        <source>the scans have under {0} unsaturated spots in common, too few to calibrate them</source>
        <translation>各次扫描共有的未饱和点不足 {0} 个，无法校准</translation>
    </message>
    <message>
        <source>the scans do not rise and fall together, so they are not of one slide</source>
        <translation>各次扫描的强度不同步升降，因此不属于同一张玻片</translation>
    </message>
    <message>
        <source>has {0} x {1} pixels, but the slide&apos;s first scan has {2} x {3}</source>
        <translation>有 {0} x {1} 像素，而该玻片的第一幅扫描图为 {2} x {3}</translation>
    </message>
    <message>
        <source>has {0} of their {1} spots</source>
        <translation>只有它们 {1} 个点中的 {0} 个</translation>
    </message>
    <message>
        <source>is not of the same slide as the other scans: {0}</source>
        <translation>与其他扫描不属于同一张玻片：{0}</translation>
    </message>
    <message>
        <source>holds the same values as {0}: one scan cannot count twice</source>
        <translation>与 {0} 的数值相同：一次扫描不能计两次</translation>
    </message>
    <message>
        <source>is not a scan of the same slide as {0}: their backgrounds or their spots differ too much (bright spots by {1}%)</source>
        <translation>与 {0} 不是同一张玻片的扫描：背景或点相差太大（亮点相差 {1}%）</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>正在采样</translation>
    </message>
    <message>
        <source>Measuring spots</source>
        <translation>正在测量点</translation>
    </message>
    <message>
        <source>Not called at any threshold: its replicates do not agree on the direction.</source>
        <translation>任何阈值下都不入选：各重复的方向不一致。</translation>
    </message>
    <message>
        <source>Not called at any threshold: a replicate lies no further out than the noise&apos;s mean.</source>
        <translation>任何阈值下都不入选：有一个重复未超出噪声均值。</translation>
    </message>
    <message>
        <source>Not called at any threshold: a replicate is under the cutoff rank in both dyes.</source>
        <translation>任何阈值下都不入选：有一个重复在两种染料中都低于截断秩。</translation>
    </message>
    <message>
        <source>Not called at any threshold: none of its spots has signal.</source>
        <translation>任何阈值下都不入选：它的点都没有信号。</translation>
    </message>
    <message>
        <source>Not tested: it needs a usable spot in each dye orientation.</source>
        <translation>未检验：每种染料方向都需要一个可用的点。</translation>
    </message>
    <message>
        <source>Not tested: its {0} usable spots are too few for this design.</source>
        <translation>未检验：其 {0} 个可用点对该设计来说太少。</translation>
    </message>
    <message>
        <source>Called: its replicates agree, and their mean margin of {0} is above n = {1}.</source>
        <translation>入选：各重复一致，且平均裕度 {0} 高于 n = {1}。</translation>
    </message>
    <message>
        <source>Not called: its mean margin of {0} is not above n = {1}.</source>
        <translation>未入选：其平均裕度 {0} 不高于 n = {1}。</translation>
    </message>
    <message>
        <source>Called: it lies {0} SDs from genes of like intensity, above n = {1}.</source>
        <translation>入选：它与强度相近的基因相差 {0} 个标准差，高于 n = {1}。</translation>
    </message>
    <message>
        <source>Not called: it lies {0} SDs from genes of like intensity, not above n = {1}.</source>
        <translation>未入选：它与强度相近的基因相差 {0} 个标准差，不高于 n = {1}。</translation>
    </message>
    <message>
        <source>Called: its replicates agree, and their least margin of {0} is above n = {1}.</source>
        <translation>入选：各重复一致，且最小裕度 {0} 高于 n = {1}。</translation>
    </message>
    <message>
        <source>Not called: its least margin of {0} is not above n = {1}.</source>
        <translation>未入选：其最小裕度 {0} 不高于 n = {1}。</translation>
    </message>
    <message>
        <source>Called: its {0}-fold change reaches {1}.</source>
        <translation>入选：其 {0} 倍的变化达到了 {1}。</translation>
    </message>
    <message>
        <source>Not called: its {0}-fold change is under {1}.</source>
        <translation>未入选：其 {0} 倍的变化低于 {1}。</translation>
    </message>
    <message>
        <source>Called: it has changed with a probability of {0}, which gives an FDR of {1}, under {2}.</source>
        <translation>入选：其发生变化的概率为 {0}，对应 FDR 为 {1}，低于 {2}。</translation>
    </message>
    <message>
        <source>Not called: it has changed with a probability of {0}, which gives an FDR of {1}, not under {2}.</source>
        <translation>未入选：其发生变化的概率为 {0}，对应 FDR 为 {1}，不低于 {2}。</translation>
    </message>
    <message>
        <source>Called: its score of {0} gives an FDR of {1}, under {2}.</source>
        <translation>入选：其得分 {0} 对应 FDR 为 {1}，低于 {2}。</translation>
    </message>
    <message>
        <source>Not called: its score of {0} gives an FDR of {1}, not under {2}.</source>
        <translation>未入选：其得分 {0} 对应 FDR 为 {1}，不低于 {2}。</translation>
    </message>
    <message>
        <source>Called: its log odds of change, {0}, are above {1}.</source>
        <translation>入选：其变化的对数几率 {0} 高于 {1}。</translation>
    </message>
    <message>
        <source>Not called: its log odds of change, {0}, are not above {1}.</source>
        <translation>未入选：其变化的对数几率 {0} 不高于 {1}。</translation>
    </message>
    <message>
        <source>has no Row and Column headings, and its {0} rows are not the layout&apos;s {1}</source>
        <translation>没有 Row 和 Column 标题，且其 {0} 行与布局的 {1} 行不符</translation>
    </message>
    <message>
        <source>has the ID {0} at {1}, where the layout has {2}</source>
        <translation>在{1}处的 ID 为 {0}，而布局在该处为 {2}</translation>
    </message>
    <message>
        <source>{0} lies outside the layout</source>
        <translation>{0} 位于布局之外</translation>
    </message>
    <message>
        <source>its blocks have more than {0} positions</source>
        <translation>其区块的位置数超过 {0}</translation>
    </message>
    <message>
        <source>it has blocks of {0} rows and {1} columns, more than the layout {2}</source>
        <translation>其区块有 {0} 行 {1} 列，多于布局 {2}</translation>
    </message>
    <message>
        <source>block {0}, row {1}, column {2}</source>
        <translation>区块 {0} 第 {1} 行第 {2} 列</translation>
    </message>
    <message>
        <source>its ratios have no spread to scale by</source>
        <translation>其比值没有可用于缩放的离散度</translation>
    </message>
    <message>
        <source>has too few usable spots for quantiles</source>
        <translation>可用点太少，无法计算分位数</translation>
    </message>
    <message>
        <source>has {0} measured spots of the type {1}, and 3 are needed to take the background from; a SpotTypes file can name more</source>
        <translation>有 {0} 个类型为 {1} 的已测点，而估计背景需要 3 个；可用 SpotTypes 文件指定更多</translation>
    </message>
    <message>
        <source>has too few different {0} values for normexp</source>
        <translation>不同的 {0} 数值太少，无法使用 normexp</translation>
    </message>
    <message>
        <source>has {0} usable spots of the type control, and {1} are needed to normalise on; a SpotTypes file can name more</source>
        <translation>有 {0} 个类型为 control 的可用点，而归一化需要 {1} 个；可用 SpotTypes 文件指定更多</translation>
    </message>
    <message>
        <source>{0}: {1} of {2} blocks have under {3} spots to fit on, and are normalised by the whole slide</source>
        <translation>{0}：{2} 个区块中有 {1} 个可供拟合的点不足 {3} 个，改按整张玻片归一化</translation>
    </message>
    <message>
        <source>{0} has only {1} spots to fit on, and is normalised by their median</source>
        <translation>{0} 只有 {1} 个点可供拟合，改按其中位数归一化</translation>
    </message>
    <message>
        <source>{0} is lopsided: {1}% of its spots are over twice as bright in {2}, and {3}% in {4}. If so many genes really change one way, normalise on controls or on the invariant set</source>
        <translation>{0} 偏向一侧：{1}% 的点在 {2} 中亮两倍以上，{3}% 在 {4} 中如此。若确有这么多基因朝同一方向变化，请基于对照或不变集归一化</translation>
    </message>
    <message>
        <source>with {0} dyes, {1} conditions need at least {2} arrays, or their differences cannot be told from those of the dyes</source>
        <translation>使用 {0} 种染料时，{1} 个条件至少需要 {2} 个阵列，否则无法把条件差异与染料差异区分开</translation>
    </message>
    <message>
        <source>no design was found that estimates every difference; at least {0} arrays are needed</source>
        <translation>未找到能估计所有差异的设计；至少需要 {0} 个阵列</translation>
    </message>
    <message>
        <source>the project cannot be read or written: {0}</source>
        <translation>无法读写项目：{0}</translation>
    </message>
    <message>
        <source>is not the genes.tsv of spotcheck analyse: no line has the headings id and call</source>
        <translation>不是 spotcheck analyse 生成的 genes.tsv：没有一行含有 id 和 call 标题</translation>
    </message>
    <message>
        <source>holds only called genes; give genes.tsv, for the list is tested against all the genes that were measured</source>
        <translation>只含入选基因；请给出 genes.tsv，因为列表要与所有已测基因对照检验</translation>
    </message>
    <message>
        <source>holds {0} targets files; open the one that you want</source>
        <translation>含有 {0} 个 targets 文件；请打开所需的那个</translation>
    </message>
    <message>
        <source>holds no scans, tables of spots or targets file</source>
        <translation>不含扫描图、点数据表或 targets 文件</translation>
    </message>
    <message>
        <source>could go with any of several GALs; open it with its own</source>
        <translation>可能对应多个 GAL；请与它自己的 GAL 一起打开</translation>
    </message>
    <message>
        <source>Reading {0}</source>
        <translation>正在读取 {0}</translation>
    </message>
    <message>
        <source>is not a scan, as the slide&apos;s other file is</source>
        <translation>不是扫描图，而该玻片的另一个文件是</translation>
    </message>
    <message>
        <source>Reading tables</source>
        <translation>正在读取表格</translation>
    </message>
    <message>
        <source>the project is damaged: {0}</source>
        <translation>项目已损坏：{0}</translation>
    </message>
    <message>
        <source>the project is damaged: a slide has more blocks than its grid</source>
        <translation>项目已损坏：某张玻片的区块多于其网格</translation>
    </message>
    <message>
        <source>Until there are a good and a bad label for {0} to learn from, {1} judges the spots</source>
        <translation>在 {0} 有一个好标注和一个差标注可供学习之前，由 {1} 评判各点</translation>
    </message>
    <message>
        <source>no slide with spots is included in the analysis</source>
        <translation>分析中没有包含任何有点的玻片</translation>
    </message>
    <message>
        <source>Normalising</source>
        <translation>正在归一化</translation>
    </message>
    <message>
        <source>Calling genes</source>
        <translation>正在判定基因</translation>
    </message>
    <message>
        <source>is not a Spotcheck project</source>
        <translation>不是 Spotcheck 项目</translation>
    </message>
    <message>
        <source>was saved by a newer Spotcheck, and cannot be read by this one</source>
        <translation>由更新版本的 Spotcheck 保存，本版本无法读取</translation>
    </message>
    <message>
        <source>has been moved or deleted</source>
        <translation>已被移动或删除</translation>
    </message>
    <message>
        <source>is no longer there</source>
        <translation>已不存在</translation>
    </message>
    <message>
        <source>has changed since its spots were measured, so it is not shown under them</source>
        <translation>在测量其点之后已被更改，因此不在点的下方显示</translation>
    </message>
    <message>
        <source>does not have the content of any file that is missing</source>
        <translation>与任何丢失文件的内容都不符</translation>
    </message>
    <message>
        <source>is in the scan set {0}, but has another sample in {1} than {2}</source>
        <translation>属于扫描组 {0}，但其 {1} 中的样本与 {2} 不同</translation>
    </message>
    <message>
        <source>The scans do not say which dye they hold, and are read as Cy3</source>
        <translation>扫描图未说明染料，按 Cy3 读取</translation>
    </message>
    <message>
        <source>neither its tags nor its name say which dye it holds</source>
        <translation>其标签和文件名都未说明染料</translation>
    </message>
    <message>
        <source>holds both dyes, where other scans hold one</source>
        <translation>含有两种染料，而其他扫描只有一种</translation>
    </message>
    <message>
        <source>is the other dye of {0}; two or more scans of each dye are needed</source>
        <translation>是 {0} 的另一种染料；每种染料需要两次或更多扫描</translation>
    </message>
    <message>
        <source>no longer has the blocks of this slide&apos;s grid</source>
        <translation>已不再含有此玻片网格的区块</translation>
    </message>
    <message>
        <source>{0}: doubtful blocks, whose grid may be a row or a column off: number {1}</source>
        <translation>{0}：网格可能偏了一行或一列的存疑区块：编号 {1}</translation>
    </message>
    <message>
        <source>{0}: spots that are saturated in every scan, and so have only a lower bound: {1}</source>
        <translation>{0}：每次扫描都饱和、因而只有下限的点：{1}</translation>
    </message>
    <message>
        <source>{0}: labels with no spot under them, which are kept but not used: {1}</source>
        <translation>{0}：下方没有点的标注（保留但不使用）：{1}</translation>
    </message>
    <message>
        <source>no spot on a scan has a label</source>
        <translation>扫描图上的点都没有标注</translation>
    </message>
    <message>
        <source>has no slide in common with this project</source>
        <translation>与本项目没有共同的玻片</translation>
    </message>
    <message>
        <source>is not a GPR with flags</source>
        <translation>不是带标记的 GPR 文件</translation>
    </message>
    <message>
        <source>{0} is not as on this slide</source>
        <translation>{0} 与此玻片上的不一致</translation>
    </message>
    <message>
        <source>Measuring simulated slides</source>
        <translation>正在测量模拟玻片</translation>
    </message>
    <message>
        <source>has no headings scan and weight</source>
        <translation>没有 scan 和 weight 标题</translation>
    </message>
    <message>
        <source>there is no such spot on the scan, or no such label</source>
        <translation>扫描图上没有这个点，或没有这种标注</translation>
    </message>
    <message>
        <source>the project is damaged: a label has no grade or no place</source>
        <translation>项目已损坏：某个标注没有等级或位置</translation>
    </message>
    <message>
        <source>is a second {0} file of the slide in {1}</source>
        <translation>是 {1} 中玻片的第二个 {0} 文件</translation>
    </message>
    <message>
        <source>cannot be opened together with {0}</source>
        <translation>不能与 {0} 一起打开</translation>
    </message>
    <message>
        <source>is not a scan, a GAL, a table of spots, a targets file, a model or a project</source>
        <translation>不是扫描图、GAL、点数据表、targets 文件、模型或项目</translation>
    </message>
    <message>
        <source>the slide has no spots, for it has no grid yet</source>
        <translation>该玻片还没有网格，因此没有点</translation>
    </message>
    <message>
        <source>{0} was given as {1}, but its header or name says {2}</source>
        <translation>{0} 被指定为 {1}，但其文件头或文件名表明是 {2}</translation>
    </message>
    <message>
        <source>has {0} spots, but {1} has {2}</source>
        <translation>有 {0} 个点，而 {1} 有 {2} 个</translation>
    </message>
    <message>
        <source>has the ID {0} at {1}, where {2} has {3} at {4}</source>
        <translation>在{1}处的 ID 为 {0}，而 {2} 在{4}处为 {3}</translation>
    </message>
    <message>
        <source>holds the same values as {0}, so they are not two dyes</source>
        <translation>与 {0} 的数值相同，因此它们不是两种染料</translation>
    </message>
    <message>
        <source>{0} does not say which dye it holds, and is read as Cy3</source>
        <translation>{0} 未说明染料，按 Cy3 读取</translation>
    </message>
    <message>
        <source>comparing classifiers needs two good and two bad labels, and there are {0} and {1}</source>
        <translation>比较分类器需要两个好标注和两个差标注，现各有 {0} 个和 {1} 个</translation>
    </message>
    <message>
        <source>the {0} classifier needs at least one good and one bad label</source>
        <translation>{0} 分类器至少需要一个好标注和一个差标注</translation>
    </message>
    <message>
        <source>names an unknown feature</source>
        <translation>含有未知的特征</translation>
    </message>
    <message>
        <source>has two tables for {0}</source>
        <translation>有两张 {0} 的表</translation>
    </message>
    <message>
        <source>the parent of {0} must be an earlier node with no parent and no other child</source>
        <translation>{0} 的父节点必须在它之前，且没有父节点和其他子节点</translation>
    </message>
    <message>
        <source>the table of {0} needs rising cuts, and a positive count for each state</source>
        <translation>{0} 的表需要递增的分界值，且每个状态的计数为正</translation>
    </message>
    <message>
        <source>the SDs of {0} must be positive</source>
        <translation>{0} 的标准差必须为正</translation>
    </message>
    <message>
        <source>a branch of its tree must lead to later ones, and a leaf hold counts</source>
        <translation>其树的分支必须通向后面的分支，叶节点必须含有计数</translation>
    </message>
    <message>
        <source>its tree is empty</source>
        <translation>其树为空</translation>
    </message>
    <message>
        <source>is not a Spotcheck model</source>
        <translation>不是 Spotcheck 模型</translation>
    </message>
    <message>
        <source>names an unknown classifier</source>
        <translation>含有未知的分类器</translation>
    </message>
    <message>
        <source>its prior_good and cut must be between 0 and 1</source>
        <translation>其 prior_good 和 cut 必须在 0 到 1 之间</translation>
    </message>
    <message>
        <source>is not a Spotcheck model: {0}</source>
        <translation>不是 Spotcheck 模型：{0}</translation>
    </message>
    <message>
        <source>{0}% of its spots have no signal</source>
        <translation>其 {0}% 的点没有信号</translation>
    </message>
    <message>
        <source>{0} is {1} times as bright as the other dye</source>
        <translation>{0} 的亮度是另一种染料的 {1} 倍</translation>
    </message>
    <message>
        <source>{0}% of its spots are bad</source>
        <translation>其 {0}% 的点为劣质点</translation>
    </message>
    <message>
        <source>{0}% of its spots are saturated</source>
        <translation>其 {0}% 的点已饱和</translation>
    </message>
    <message>
        <source>it has no grid</source>
        <translation>它没有网格</translation>
    </message>
    <message>
        <source>the check needs some spots that are bad and some that are not</source>
        <translation>该检查需要既有劣质点也有非劣质点</translation>
    </message>
    <message>
        <source>Deleting spots at random</source>
        <translation>正在随机删除点</translation>
    </message>
    <message>
        <source>is not from the simulator, and will not be replaced; choose another folder</source>
        <translation>不是模拟器生成的，不会被替换；请另选文件夹</translation>
    </message>
    <message>
        <source>{0} is not a format that a plot can be saved in; use .png, .svg or .pdf</source>
        <translation>图表不能保存为 {0} 格式；请使用 .png、.svg 或 .pdf</translation>
    </message>
    <message>
        <source>is open in another Spotcheck window, on {0}. Close it there first, so that neither undoes the other&apos;s work</source>
        <translation>已在 {0} 上的另一个 Spotcheck 窗口中打开。请先在那里关闭，以免互相覆盖</translation>
    </message>
    <message>
        <source>there is no gene list</source>
        <translation>没有基因列表</translation>
    </message>
    <message>
        <source>Drawing {0}</source>
        <translation>正在绘制 {0}</translation>
    </message>
    <message>
        <source>is not the name of a report; use .html or .pdf</source>
        <translation>不是报告的文件名；请使用 .html 或 .pdf</translation>
    </message>
    <message>
        <source>is a SpotTypes file: open it with or after the slides that it describes</source>
        <translation>是 SpotTypes 文件：请与它描述的玻片一起或在其后打开</translation>
    </message>
    <message>
        <source>is a GAL: open it together with the scans or tables that it describes</source>
        <translation>是 GAL 文件：请与它描述的扫描图或表格一起打开</translation>
    </message>
    <message>
        <source>{0} is not of the form 4x4:19x21</source>
        <translation>{0} 不是 4x4:19x21 的形式</translation>
    </message>
    <message>
        <source>has a line of more than {0} MB</source>
        <translation>有一行超过 {0} MB</translation>
    </message>
    <message>
        <source>has more than {0} rows</source>
        <translation>超过 {0} 行</translation>
    </message>
    <message>
        <source>some of its pixels are missing</source>
        <translation>缺少部分像素</translation>
    </message>
    <message>
        <source>a block of its grid is impossible</source>
        <translation>其网格中有一个区块不合理</translation>
    </message>
    <message>
        <source>its block is beyond the limit of {0}</source>
        <translation>其区块编号超过上限 {0}</translation>
    </message>
    <message>
        <source>Cross-validating {0}</source>
        <translation>正在交叉验证 {0}</translation>
    </message>
    <message>
        <source>{0}: page {1} names no dye or laser, and is not used</source>
        <translation>{0}：第 {1} 页未注明染料或激光，未被使用</translation>
    </message>
    <message>
        <source>has {0} channels, and the limit is {1}</source>
        <translation>有 {0} 个通道，上限为 {1}</translation>
    </message>
    <message>
        <source>its {0} and {1} are the same image; give a one-colour scan as --cy3 or --cy5 alone</source>
        <translation>其 {0} 与 {1} 是同一幅图像；单色扫描请只用 --cy3 或 --cy5 给出</translation>
    </message>
    <message>
        <source>has no foreground value in any channel</source>
        <translation>所有通道都没有前景值</translation>
    </message>
    <message>
        <source>holds {0} channels, and so is a slide of its own</source>
        <translation>含有 {0} 个通道，因此本身就是一张玻片</translation>
    </message>
    <message>
        <source>has no channel {0}, but only {1}</source>
        <translation>没有通道 {0}，只有 {1}</translation>
    </message>
    <message>
        <source>does not hold the same channels as {0}</source>
        <translation>所含通道与 {0} 不同</translation>
    </message>
    <message>
        <source>line {0}</source>
        <translation>第 {0} 行</translation>
    </message>
    <message>
        <source>another row</source>
        <translation>另一行</translation>
    </message>
    <message>
        <source>it is on {0} too. If it has several arrays, give each its own Blocks</source>
        <translation>它也出现在{0}。若它有多个阵列，请为每个阵列填写各自的 Blocks</translation>
    </message>
    <message>
        <source>block {0} is on {1} too, and two arrays cannot share blocks</source>
        <translation>区块 {0} 也出现在{1}，而两个阵列不能共用区块</translation>
    </message>
    <message>
        <source>has no {0} values, so it gives no ratios. For intensities, leave out the columns Cy3 and Cy5</source>
        <translation>没有 {0} 的数值，无法给出比值。若要分析强度，请去掉 Cy3 和 Cy5 两列</translation>
    </message>
    <message>
        <source>has no spots in blocks {0}</source>
        <translation>在区块 {0} 中没有点</translation>
    </message>
    <message>
        <source>above-controls gives a list for each array, and enrichment needs one list</source>
        <translation>above-controls 为每个阵列各给出一个列表，而富集分析需要单个列表</translation>
    </message>
    <message>
        <source>has no genes in that channel and contrast</source>
        <translation>在该通道和对比中没有基因</translation>
    </message>
    <message>
        <source>has a list for each of {0}; choose one with {1}</source>
        <translation>对 {0} 各有一个列表；请用 {1} 选择一个</translation>
    </message>
    <message>
        <source>one sheet cannot hold both ratios and intensities</source>
        <translation>一张表不能同时包含比值和强度</translation>
    </message>
    <message>
        <source>has the heading {0} but not {1}. Ratios need both, and intensities neither</source>
        <translation>有标题 {0} 但没有 {1}。比值两者都需要，强度两者都不需要</translation>
    </message>
    <message>
        <source>no file name</source>
        <translation>没有文件名</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; under Channel is not a channel, such as cy3, cy5, w488 or ch1</source>
        <translation>Channel 下的“{0}”不是通道名，通道名如 cy3、cy5、w488 或 ch1</translation>
    </message>
    <message>
        <source>is not a targets file: no line has the heading FileName, or FileNameCy3 and FileNameCy5</source>
        <translation>不是 targets 文件：没有一行含标题 FileName，或 FileNameCy3 和 FileNameCy5</translation>
    </message>
    <message>
        <source>is in the scan set {0}, but has another sample than {1}</source>
        <translation>属于扫描组 {0}，但样本与 {1} 不同</translation>
    </message>
    <message>
        <source>Not called at any threshold: it is a control.</source>
        <translation>任何阈值下都不检出：它是对照。</translation>
    </message>
    <message>
        <source>Called: it lies {0} SDs above the negative controls of its array, more than n = {1}.</source>
        <translation>已检出：它比所在阵列的阴性对照高 {0} 个标准差，超过 n = {1}。</translation>
    </message>
    <message>
        <source>Not called: it lies {0} SDs above the negative controls of its array, not more than n = {1}.</source>
        <translation>未检出：它比所在阵列的阴性对照高 {0} 个标准差，未超过 n = {1}。</translation>
    </message>
    <message>
        <source>the median spot of {0} has no signal to scale by; normalise on controls, or not at all</source>
        <translation>{0} 的中位点没有可用于缩放的信号；请按对照归一化，或不做归一化</translation>
    </message>
    <message>
        <source>{0} has no sound, unsaturated spot of the type control to normalise on; a SpotTypes file can name some</source>
        <translation>{0} 没有完好且未饱和的 control 类型点可用于归一化；可在 SpotTypes 文件中指定</translation>
    </message>
    <message>
        <source>The arrays are scaled to one median, since they have many probes and most have signal</source>
        <translation>各阵列缩放到同一中位数，因为探针很多且多数有信号</translation>
    </message>
    <message>
        <source>The arrays are scaled by their positive controls, since too few probes have signal for a median to be safe</source>
        <translation>各阵列按阳性对照缩放，因为有信号的探针太少，中位数不可靠</translation>
    </message>
    <message>
        <source>The arrays are not normalised: too few probes have signal for a median to be safe, and not every array has {0} sound positive controls. A SpotTypes file can name some</source>
        <translation>各阵列未做归一化：有信号的探针太少，中位数不可靠，且并非每个阵列都有 {0} 个完好的阳性对照。可在 SpotTypes 文件中指定</translation>
    </message>
    <message>
        <source>Most probes of {0} have no signal, so normalising by {1} follows its noise</source>
        <translation>{0} 的多数探针没有信号，按 {1} 归一化会跟随噪声</translation>
    </message>
    <message>
        <source>Normalisation within slides is for ratios, and has no effect on intensities</source>
        <translation>玻片内归一化用于比值，对强度没有作用</translation>
    </message>
    <message>
        <source>Spots at or under their background, which have no logarithm and are missing: {0}. The background method glog keeps them</source>
        <translation>不高于背景、没有对数而缺失的点：{0}。背景方法 glog 会保留它们</translation>
    </message>
    <message>
        <source>{0} is for intensities, and these are ratios of two dyes</source>
        <translation>{0} 用于强度，而这些是两种染料的比值</translation>
    </message>
    <message>
        <source>{0} needs ratios of two dyes, and these are intensities</source>
        <translation>{0} 需要两种染料的比值，而这些是强度</translation>
    </message>
    <message>
        <source>{0} has {1} channels, and its ratios are of Cy5 and Cy3 alone</source>
        <translation>{0} 有 {1} 个通道，其比值只来自 Cy5 和 Cy3</translation>
    </message>
    <message>
        <source>The layout repeats {0} times, and the repeats are taken as replicates of one sample. If each has a sample of its own, give each a row, with Blocks {1}, {2} and so on</source>
        <translation>布局重复 {0} 次，各重复被视为同一样本的重复。若每个重复各有样本，请各写一行，Blocks 为 {1}、{2}，依此类推</translation>
    </message>
    <message>
        <source>Some files name a dye and others none. They are analysed as one channel</source>
        <translation>有些文件注明了染料，有些没有。它们按同一通道分析</translation>
    </message>
    <message>
        <source>the negative controls all have the same signal, so they show no noise to stand above</source>
        <translation>阴性对照的信号完全相同，无法得出噪声水平</translation>
    </message>
    <message>
        <source>There are no negative controls, so the blanks stand in for them. Any probe that is printed may bind more than bare glass does</source>
        <translation>没有阴性对照，因此以空白点代替。任何点印的探针都可能比裸玻璃结合得更多</translation>
    </message>
    <message>
        <source>{0} has under {1} sound negative controls, so none of its probes is tested</source>
        <translation>{0} 的完好阴性对照少于 {1} 个，因此不检验其任何探针</translation>
    </message>
    <message>
        <source>above-controls needs {0} negative controls or blanks on an array; a SpotTypes file can name them</source>
        <translation>above-controls 需要阵列上有 {0} 个阴性对照或空白点；可在 SpotTypes 文件中指定</translation>
    </message>
    <message>
        <source>above-controls judges each array alone, so the contrast {0} has no effect</source>
        <translation>above-controls 单独判断每个阵列，因此对比 {0} 没有作用</translation>
    </message>
    <message>
        <source>the sheet has no column that puts the arrays in groups, so nothing is compared. The filter above-controls needs none</source>
        <translation>表中没有把阵列分组的列，因此不做比较。过滤器 above-controls 不需要分组</translation>
    </message>
    <message>
        <source>nothing is compared until a contrast is chosen, as A/B, from {0}</source>
        <translation>在以 A/B 形式选定对比之前不做比较，可选：{0}</translation>
    </message>
    <message>
        <source>Left out of the comparison, since they have nothing under {0}: {1}</source>
        <translation>因 {0} 下为空而未参与比较：{1}</translation>
    </message>
    <message>
        <source>the filters can be compared only on a contrast, and above-controls has none</source>
        <translation>过滤器只能在某个对比上比较，而 above-controls 没有对比</translation>
    </message>
    <message>
        <source>its spots are cut short or corrupt</source>
        <translation>其点数据不完整或已损坏</translation>
    </message>
    <message>
        <source>its sample sheet does not fit its slides</source>
        <translation>其样本表与玻片不符</translation>
    </message>
    <message>
        <source>was gridded afresh, so an edit of its earlier grid is dropped</source>
        <translation>已重新定位网格，因此对先前网格的一次修改被放弃</translation>
    </message>
    <message>
        <source>the step cannot be undone: {0}</source>
        <translation>无法撤销该步骤：{0}</translation>
    </message>
    <message>
        <source>{0} cannot be set for this array</source>
        <translation>无法为此阵列设置 {0}</translation>
    </message>
    <message>
        <source>the clipboard has {0} rows of {1} cells, and this slide has {2} rows of {3} arrays</source>
        <translation>剪贴板有 {0} 行、每行 {1} 格，而此玻片有 {2} 行、每行 {3} 个阵列</translation>
    </message>
    <message>
        <source>These values under {0} are groups of their own, on neither side of the contrast: {1}</source>
        <translation>{0} 下的这些值各自成组，不属于对比的任何一方：{1}</translation>
    </message>
    <message>
        <source>it is on {0} too, and an empty cell under Blocks means the whole slide</source>
        <translation>它也出现在{0}，而 Blocks 下的空单元格表示整张玻片</translation>
    </message>
    <message>
        <source>above-controls gives a list for each array, and a ranked list (rnk) needs one</source>
        <translation>above-controls 为每个阵列各给出一个列表，而排序列表 (rnk) 需要单个列表</translation>
    </message>
    <message>
        <source>Samples that are on several arrays, which within a group count as technical replicates: {0}</source>
        <translation>位于多个阵列、在组内按技术重复计的样本：{0}</translation>
    </message>
    <message>
        <source>{0} has {1} blocks, more than the other arrays: check that they hold one sample</source>
        <translation>{0} 有 {1} 个区块，多于其他阵列：请检查它们是否属于同一样本</translation>
    </message>
    <message>
        <source>in the contrast {0}, {1} fits both {2} and {3}: give it as {4}</source>
        <translation>在对比 {0} 中，{1} 同时符合 {2} 和 {3}：请写作 {4}</translation>
    </message>
    <message>
        <source>{0} does not hold numbers, so it gives no slope</source>
        <translation>{0} 不是数值，因此无法得出斜率</translation>
    </message>
    <message>
        <source>the sheet has no column {0}. It has {1}</source>
        <translation>样本表没有 {0} 列。现有：{1}</translation>
    </message>
    <message>
        <source>{0} has no two different values to compare</source>
        <translation>{0} 没有两个可供比较的不同值</translation>
    </message>
    <message>
        <source>the contrast {0} is not of the form A/B or (A/B)/(C/D) for values in the sheet. {1}</source>
        <translation>对比 {0} 不是由样本表中的值构成的 A/B 或 (A/B)/(C/D) 形式。{1}</translation>
    </message>
    <message>
        <source>the contrast {0} names a group that no array with values is in</source>
        <translation>对比 {0} 中的某个组没有任何含数值的阵列</translation>
    </message>
    <message>
        <source>the contrast {0} has the same groups on both sides</source>
        <translation>对比 {0} 两侧的组相同</translation>
    </message>
    <message>
        <source>no array has values for the contrast {0}</source>
        <translation>没有阵列含有对比 {0} 所需的数值</translation>
    </message>
    <message>
        <source>Not called at any threshold: it has values in only one dye orientation.</source>
        <translation>任何阈值下都不判定：它只在一种染料方向上有数值。</translation>
    </message>
    <message>
        <source>Not called at any threshold: its change is not clearly over the fold that is tested against.</source>
        <translation>任何阈值下都不判定：其变化未明显超过所检验的倍数。</translation>
    </message>
    <message>
        <source>{0} has the probes of {1} in other places, and keeps its own names</source>
        <translation>{0} 含有 {1} 的探针但位置不同，保留其自身的名称</translation>
    </message>
    <message>
        <source>The contrast {0} has no replication: there are too few independent slides for a test. Genes are called by {1} alone, with no FDR</source>
        <translation>对比 {0} 没有重复：独立玻片太少，无法检验。仅按 {1} 判定基因，不给出 FDR</translation>
    </message>
    <message>
        <source>fold change</source>
        <translation>变化倍数</translation>
    </message>
    <message>
        <source>{0} cannot be adjusted for, since it cannot be told from the contrast</source>
        <translation>无法校正 {0}，因为它与该对比无法区分</translation>
    </message>
    <message>
        <source>the arrays cannot give the contrast {0}</source>
        <translation>这些阵列无法给出对比 {0}</translation>
    </message>
    <message>
        <source>These have the probes of {0} in other places, so they are taken as another print run and joined by ID: {1}</source>
        <translation>以下玻片含有 {0} 的探针但位置不同，因此视为另一点样批次并按 ID 合并：{1}</translation>
    </message>
    <message>
        <source>{0} cannot test {1} in this design, as weighted-t can</source>
        <translation>{0} 无法在此设计中检验 {1}，而 weighted-t 可以</translation>
    </message>
    <message>
        <source>{0} cannot adjust for slides that share some of their samples, as weighted-t can</source>
        <translation>{0} 无法处理共用部分样本的玻片，而 weighted-t 可以</translation>
    </message>
    <message>
        <source>Without a dye swap, dye bias cannot be told from change</source>
        <translation>没有染料互换时，无法区分染料偏差与真实变化</translation>
    </message>
    <message>
        <source>In {0}, the bulk of the genes differ by up to {1} times what their replicates predict. A hidden batch would do that, so only those that stand out from the bulk are called</source>
        <translation>在 {0} 中，大多数基因的差异最高达其重复所预测值的 {1} 倍。隐藏的批次会造成这种现象，因此只判定明显超出大多数的基因</translation>
    </message>
    <message>
        <source>The contrast {0} has no replication, so its FDR rests on the noise of other arrays and says nothing of other samples</source>
        <translation>对比 {0} 没有重复，其 FDR 依据的是其他阵列的噪声，不能推及其他样本</translation>
    </message>
    <message>
        <source>the dyes are analysed as separate channels, since no chain of slides joins the groups</source>
        <translation>由于没有玻片链连接各组，两种染料按独立通道分析</translation>
    </message>
    <message>
        <source>arrays that share a value under {0} are technical replicates</source>
        <translation>{0} 列取值相同的阵列为技术重复</translation>
    </message>
    <message>
        <source>{0} is adjusted for as a slope, as you asked</source>
        <translation>按您的要求将 {0} 作为斜率校正</translation>
    </message>
    <message>
        <source>{0} is adjusted for as a slope, since genes follow it</source>
        <translation>{0} 作为斜率校正，因为基因随其变化</translation>
    </message>
    <message>
        <source>{0} is adjusted for, as you asked</source>
        <translation>按您的要求校正了 {0}</translation>
    </message>
    <message>
        <source>{0} within each group is the unit of replication</source>
        <translation>各组内的 {0} 是重复单位</translation>
    </message>
    <message>
        <source>the samples under {0} are the units of replication</source>
        <translation>{0} 列中的样本是重复单位</translation>
    </message>
    <message>
        <source>{0} is the unit of replication, as you asked</source>
        <translation>按您的要求以 {0} 为重复单位</translation>
    </message>
    <message>
        <source>{0} is the unit of replication, since arrays that share it are more alike than their group</source>
        <translation>{0} 是重复单位，因为取值相同的阵列比同组其他阵列更相似</translation>
    </message>
    <message>
        <source>{0} has no usable value, and is left out of the comparison</source>
        <translation>{0} 没有可用数值，未纳入比较</translation>
    </message>
    <message>
        <source>These samples are in several groups, and count as another sample in each, not as pairs: {0}</source>
        <translation>以下样本出现在多个组中，在各组均按不同样本计，而非配对：{0}</translation>
    </message>
    <message>
        <source>{0} arrays, each value weighted by its intensity and its array&apos;s noise</source>
        <translation>{0} 个阵列，每个数值按其强度和所在阵列的噪声加权</translation>
    </message>
    <message>
        <source>{0} arrays of equal weight</source>
        <translation>{0} 个等权重阵列</translation>
    </message>
    <message>
        <source>each gene&apos;s dye bias is fitted</source>
        <translation>拟合了每个基因的染料偏差</translation>
    </message>
    <message>
        <source>not adjusted for: {0}</source>
        <translation>未校正：{0}</translation>
    </message>
    <message>
        <source>left out, for showing no clear further effect: {0}</source>
        <translation>因无明显额外影响而未纳入：{0}</translation>
    </message>
    <message>
        <source>not separable from the contrast: {0}</source>
        <translation>无法与对比分开：{0}</translation>
    </message>
    <message>
        <source>Model for {0}: {1}</source>
        <translation>{0} 的模型：{1}</translation>
    </message>
    <message>
        <source>Arrays in {0} that have no replicate, and are taken to be as noisy as the others: {1}</source>
        <translation>{0} 中没有重复、按与其他阵列噪声相同处理的阵列数：{1}</translation>
    </message>
    <message>
        <source>{0} judges each slide&apos;s spots, and cannot adjust for these columns, as weighted-t can: {1}</source>
        <translation>{0} 逐张玻片判断各点，无法校正以下各列，而 weighted-t 可以：{1}</translation>
    </message>
    <message>
        <source>Tick at least one group on each side.</source>
        <translation>请在两侧各勾选至少一个组。</translation>
    </message>
    <message>
        <source>The sample sheet has no column with two values. Add one under Experiment.</source>
        <translation>样本表没有含两个值的列。请在“实验”中添加。</translation>
    </message>
    <message>
        <source>Choose the other column.</source>
        <translation>请选择另一列。</translation>
    </message>
    <message>
        <source>{0} holds numbers, so these count as empty cells: {1}</source>
        <translation>{0} 为数值列，因此以下内容按空单元格处理：{1}</translation>
    </message>
    <message>
        <source>Arrays with nothing under {0}, which are given its mean: {1}</source>
        <translation>{0} 列为空、以该列均值代替的阵列数：{1}</translation>
    </message>
    <message>
        <source>Arrays with nothing under {0}, which cannot be matched and so do not count: {1}</source>
        <translation>{0} 列为空、因无法匹配而不计入的阵列数：{1}</translation>
    </message>
    <message>
        <source>dye bias cannot be fitted</source>
        <translation>无法拟合染料偏差</translation>
    </message>
    <message>
        <source>{0} is the common reference, and is not tested</source>
        <translation>{0} 是共同参照，不参与检验</translation>
    </message>
    <message>
        <source>{0} cannot be told from the contrast {1}: a gene on the list may differ because of either. If it names the animal or the sample, there is no replication, and the FDR does not hold</source>
        <translation>{0} 与对比 {1} 无法区分：列表中基因的差异可能来自其中任何一个。如果该列表示动物或样本，则没有重复，FDR 不成立</translation>
    </message>
    <message>
        <source>Adjusting for {0} adds nothing to {1}: the groups already hold it, or no two arrays share a value</source>
        <translation>校正 {0} 对 {1} 没有作用：各组已包含该信息，或没有两个阵列取值相同</translation>
    </message>
    <message>
        <source>In {0}, the bulk of the genes differ by {1} times what their replicates predict. That is taken as real change, but a hidden batch that follows the groups would look the same</source>
        <translation>在 {0} 中，大多数基因的差异是其重复所预测值的 {1} 倍。这被视为真实变化，但与分组一致的隐藏批次也会呈现同样的现象</translation>
    </message>
    <message>
        <source>the places of its spots</source>
        <translation>其点的位置</translation>
    </message>
    <message>
        <source>its blanks and negative controls</source>
        <translation>其空白和阴性对照</translation>
    </message>
    <message>
        <source>its positive controls</source>
        <translation>其阳性对照</translation>
    </message>
    <message>
        <source>its replicate spots</source>
        <translation>其重复点</translation>
    </message>
    <message>
        <source>the other slides</source>
        <translation>其他玻片</translation>
    </message>
    <message>
        <source>{0}. It fits the layout with {1}</source>
        <translation>{0}。使用 {1} 时与布局相符</translation>
    </message>
    <message>
        <source>has no rows and columns to which {0} could apply</source>
        <translation>没有可应用 {0} 的行和列</translation>
    </message>
    <message>
        <source>does not say how its blocks lie, which {0} needs. Give --layout</source>
        <translation>未说明区块如何排列，而 {0} 需要此信息。请给出 --layout</translation>
    </message>
    <message>
        <source>has blocks that would not fit their layout with {0}</source>
        <translation>使用 {0} 时其区块与布局不符</translation>
    </message>
    <message>
        <source>{0} show that it is {1}, but not how its blocks lie. Give --layout</source>
        <translation>{0}表明它{1}，但无法确定区块如何排列。请给出 --layout</translation>
    </message>
    <message>
        <source>{0} show that its grid is a row or a column off, but not which way. Grid its scan again, or give --names trust</source>
        <translation>{0}表明其网格错位一行或一列，但方向不明。请重新为扫描图定位网格，或给出 --names trust</translation>
    </message>
    <message>
        <source>no flip or turn</source>
        <translation>不翻转也不旋转</translation>
    </message>
    <message>
        <source>{0} or {1}</source>
        <translation>{0} 或 {1}</translation>
    </message>
    <message>
        <source>on its side</source>
        <translation>侧转了</translation>
    </message>
    <message>
        <source>mirrored and on its side</source>
        <translation>镜像且侧转了</translation>
    </message>
    <message>
        <source>upside down</source>
        <translation>上下颠倒了</translation>
    </message>
    <message>
        <source>mirrored left to right</source>
        <translation>左右镜像了</translation>
    </message>
    <message>
        <source>mirrored top to bottom</source>
        <translation>上下镜像了</translation>
    </message>
    <message>
        <source>its blanks and negative controls are brighter than its other spots, so the layout does not seem to be its own. Check the layout, or give --names trust</source>
        <translation>其空白和阴性对照比其他点更亮，布局似乎不属于它。请检查布局，或给出 --names trust</translation>
    </message>
    <message>
        <source>{0} suggest that it is {1}, but do not prove it. If so, give {2}</source>
        <translation>{0}提示它{1}，但不足以证明。如确是如此，请给出 {2}</translation>
    </message>
    <message>
        <source>{0} show that it is {1}, so it is read as with {2}</source>
        <translation>{0}表明它{1}，因此按 {2} 读取</translation>
    </message>
    <message>
        <source>its {0} and {1} scans are not of the same slide, or lie too far apart to be brought into register: their spots are not in the same places</source>
        <translation>其 {0} 和 {1} 扫描图不属于同一玻片，或相距太远而无法配准：点位置不一致</translation>
    </message>
    <message>
        <source>row {0}, column {1} lies outside the layout</source>
        <translation>第 {0} 行第 {1} 列超出布局范围</translation>
    </message>
    <message>
        <source>{0} is not a well such as B7</source>
        <translation>{0} 不是 B7 这样的孔位</translation>
    </message>
    <message>
        <source>{0} is not a number of spots</source>
        <translation>{0} 不是点数</translation>
    </message>
    <message>
        <source>give one size for all blocks, or one for each of the {0}</source>
        <translation>请为所有区块给出一个大小，或为 {0} 个区块各给一个</translation>
    </message>
    <message>
        <source>the names have {0} rows and {1} columns, but the array has {2} and {3}</source>
        <translation>名称有 {0} 行 {1} 列，但阵列有 {2} 行 {3} 列</translation>
    </message>
    <message>
        <source>{0}: channels {1} px, {2} degrees and {3}% of scale apart were brought into register</source>
        <translation>{0}：相差 {1} px、{2} 度和 {3}% 比例的通道已配准</translation>
    </message>
    <message>
        <source>Gridding the slides together</source>
        <translation>正在一起为各玻片定位网格</translation>
    </message>
    <message>
        <source>{0} is given blocks of {1} rows and {2} columns, as {3} has</source>
        <translation>{0} 采用 {1} 行 {2} 列的区块，与 {3} 相同</translation>
    </message>
    <message>
        <source>Comparing the slides</source>
        <translation>正在比较玻片</translation>
    </message>
    <message>
        <source>The spots of doubtful blocks are left out. Check and accept the blocks in the window, or give --doubtful use</source>
        <translation>可疑区块的点已排除。请在窗口中检查并接受这些区块，或给出 --doubtful use</translation>
    </message>
    <message>
        <source>is a channel of two slides, {0} and {1}: one slide cannot count twice</source>
        <translation>同时是 {0} 和 {1} 两张玻片的通道：一张玻片不能计两次</translation>
    </message>
    <message>
        <source>{0}: its names are in doubt, for {1}</source>
        <translation>{0}：其名称存疑，因为{1}</translation>
    </message>
    <message>
        <source>{0}: on a check of its names, {1}</source>
        <translation>{0}：名称检查：{1}</translation>
    </message>
    <message>
        <source>a row</source>
        <translation>一行</translation>
    </message>
    <message>
        <source>{0} rows</source>
        <translation>{0} 行</translation>
    </message>
    <message>
        <source>a column</source>
        <translation>一列</translation>
    </message>
    <message>
        <source>{0} columns</source>
        <translation>{0} 列</translation>
    </message>
    <message>
        <source>{0} and {1}</source>
        <translation>{0}和{1}</translation>
    </message>
    <message>
        <source>{0} show that its grid was off by {1}, which is put right</source>
        <translation>{0}表明其网格错位{1}，现已纠正</translation>
    </message>
    <message>
        <source>the other slides show that it does not lie as they do. Check --flip and --rotate, or give --names trust</source>
        <translation>其他玻片表明它的方向与它们不同。请检查 --flip 和 --rotate，或给出 --names trust</translation>
    </message>
    <message>
        <source>it is a mirrored or turned image of another slide, and nothing shows which lies as the layout says. Put one right with --flip or --rotate in spotcheck measure or convert, or give --names trust</source>
        <translation>它是另一张玻片的镜像或旋转图像，且无法判断哪张与布局一致。请在 spotcheck measure 或 convert 中用 --flip 或 --rotate 纠正其一，或给出 --names trust</translation>
    </message>
    <message>
        <source>its grid is a row or a column off that of another slide, and nothing shows which is right</source>
        <translation>其网格与另一张玻片相差一行或一列，且无法判断哪个正确</translation>
    </message>
    <message>
        <source>the other slides show that these blocks were a row or a column off, which is put right: number {0}</source>
        <translation>其他玻片表明这些区块错位一行或一列，现已纠正：编号 {0}</translation>
    </message>
    <message>
        <source>{0} of {1} spots stray from their replicates, and {2} of each kind are needed to learn from</source>
        <translation>{1} 个点中有 {0} 个偏离其重复，而学习需要每类各 {2} 个</translation>
    </message>
    <message>
        <source>only Spotcheck&apos;s own network learns from replicates, and this model is {0}</source>
        <translation>只有 Spotcheck 自己的网络能从重复中学习，而此模型是 {0}</translation>
    </message>
    <message>
        <source>its counts of mended spots must be positive</source>
        <translation>其已修复点的计数必须为正</translation>
    </message>
    <message>
        <source>one dye is lost in the background in {0}% of its spots</source>
        <translation>{0}% 的点有一种染料淹没在背景中</translation>
    </message>
    <message>
        <source>{0}% of its spots are lost in damaged regions</source>
        <translation>{0}% 的点因区域损伤而丢失</translation>
    </message>
    <message>
        <source>the grid of {0}% of its blocks is in doubt</source>
        <translation>{0}% 的区块网格存疑</translation>
    </message>
    <message>
        <source>it agrees with the other slides at r = {0}, where {1} is usual</source>
        <translation>它与其他玻片的一致性为 r = {0}，通常为 {1}</translation>
    </message>
    <message>
        <source>it is {0} times as noisy as the usual slide</source>
        <translation>其噪声是一般玻片的 {0} 倍</translation>
    </message>
    <message>
        <source>it has a weight of only {0} in the tests</source>
        <translation>它在检验中的权重仅为 {0}</translation>
    </message>
    <message>
        <source>has no headings set and file</source>
        <translation>没有 set 和 file 标题</translation>
    </message>
    <message>
        <source>{0} show that it does not lie as its layout says. They cannot tell which is right, so look at a spot that you know or add its sister slides. Give {1}, or --names trust to keep it as it is</source>
        <translation>{0}表明其方向与布局不符，但无法判断哪种方向正确。请查看一个已知的点，或加入同批玻片。请指定 {1}，或用 --names trust 保持原样</translation>
    </message>
    <message>
        <source>Check the sample sheet: {0} is entered as {1}, but looks like {2}. The groups would then differ more clearly, with a score of {4} in place of {3}, where 8 is clear. Nothing was relabelled</source>
        <translation>请检查样本表：{0} 登记为 {1}，但看起来像 {2}。更正后各组差异更明显，得分为 {4} 而非 {3}（8 以上为明显）。未作任何更改</translation>
    </message>
    <message>
        <source>{0} is only in row {1}, and may be a slip for {2}. Correct it, or give the contrast to test, as A/B</source>
        <translation>{0} 仅出现在第 {1} 行，可能是 {2} 的笔误。请更正，或以 A/B 形式给出要检验的对比</translation>
    </message>
    <message>
        <source>The sheet has both &quot;{0}&quot; and &quot;{1}&quot;, which are taken to be one</source>
        <translation>样本表中同时有“{0}”和“{1}”，已视为同一个</translation>
    </message>
    <message>
        <source>the scan is cut short or damaged</source>
        <translation>扫描文件不完整或已损坏</translation>
    </message>
    <message>
        <source>the type {0} has no pattern, and would match every probe</source>
        <translation>类型 {0} 没有模式，会匹配所有探针</translation>
    </message>
    <message>
        <source>has {0} spots under Measurements, but {1} under Data</source>
        <translation>Measurements 下有 {0} 个点，而 Data 下有 {1} 个</translation>
    </message>
    <message>
        <source>has no column {0}. Its headings are {1}</source>
        <translation>没有 {0} 列。其标题为 {1}</translation>
    </message>
    <message>
        <source>{0} is given without {1}</source>
        <translation>给出了 {0}，但缺少 {1}</translation>
    </message>
    <message>
        <source>has no column {0}</source>
        <translation>没有 {0} 列</translation>
    </message>
    <message>
        <source>is not a table of spots: no line has foreground headings such as F635 Mean, gMeanSignal, Ch1 Mean, Rmean and Gmean, or R and G. For other headings, give --columns</source>
        <translation>不是点数据表：没有一行含有 F635 Mean、gMeanSignal、Ch1 Mean、Rmean 和 Gmean 或 R 和 G 之类的前景标题。如为其他标题，请指定 --columns</translation>
    </message>
    <message>
        <source>{0} does not say which channel is which dye. {1} is read as Cy3, and {2} as Cy5; --columns can say otherwise</source>
        <translation>{0} 未说明各通道对应哪种染料。{1} 按 Cy3 读取，{2} 按 Cy5 读取；可用 --columns 更改</translation>
    </message>
    <message>
        <source>is not text in UTF-8, UTF-16 or Windows-1252</source>
        <translation>不是 UTF-8、UTF-16 或 Windows-1252 文本</translation>
    </message>
    <message>
        <source>its packed data are cut short or damaged ({0})</source>
        <translation>压缩数据不完整或已损坏（{0}）</translation>
    </message>
    <message>
        <source>holds more than {0} MB, which is the limit for a file of its size</source>
        <translation>内容超过 {0} MB，即此大小文件的上限</translation>
    </message>
    <message>
        <source>holds {0} files, where one was expected. Name it after the archive, as in {1}</source>
        <translation>含有 {0} 个文件，而预期只有一个。请在压缩包后写出文件名，如 {1}</translation>
    </message>
    <message>
        <source>holds several such tables, where one was expected. Name its sheet or sample after the file, as in {0}</source>
        <translation>含有多个此类表格，而预期只有一个。请在文件后写出工作表或样本名，如 {0}</translation>
    </message>
    <message>
        <source>has no sheet {0}</source>
        <translation>没有工作表 {0}</translation>
    </message>
    <message>
        <source>its XML is damaged ({0})</source>
        <translation>其 XML 已损坏（{0}）</translation>
    </message>
    <message>
        <source>it is taken for a preview</source>
        <translation>被视为预览图</translation>
    </message>
    <message>
        <source>there is a GAL</source>
        <translation>已有 GAL 文件</translation>
    </message>
    <message>
        <source>another description is used</source>
        <translation>已使用另一份描述文件</translation>
    </message>
    <message>
        <source>beside scans, it is taken for one of them again</source>
        <translation>与扫描图放在一起，被视为其中一张的重复</translation>
    </message>
    <message>
        <source>it is a table in no known format</source>
        <translation>是未知格式的表格</translation>
    </message>
    <message>
        <source>it is opened only on its own</source>
        <translation>只能单独打开</translation>
    </message>
    <message>
        <source>the sample sheet does not list it</source>
        <translation>样本表中未列出</translation>
    </message>
    <message>
        <source>describes {0} samples, but holds no values. Open it together with their data files</source>
        <translation>描述了 {0} 个样本，但不含数值。请与其数据文件一起打开</translation>
    </message>
    <message>
        <source>no data were found for this sample</source>
        <translation>未找到此样本的数据</translation>
    </message>
    <message>
        <source>does not say which channel of {0} is which dye, so a sample sheet is needed</source>
        <translation>未说明 {0} 的各通道对应哪种染料，因此需要样本表</translation>
    </message>
    <message>
        <source>it is not the slide of a sample in {0}</source>
        <translation>不是 {0} 中任何样本的玻片</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a column with its heading, such as cy5_fg=Red, or is given twice. The columns are id, name, block, row, column, x, y, diameter, pixels and flags, and a channel such as cy3 or ch1 with _fg, _bg, _sd or _bg_sd</source>
        <translation>“{0}”不是形如 cy5_fg=Red 的列及其标题，或被重复给出。可用的列有 id、name、block、row、column、x、y、diameter、pixels、flags，以及通道名（如 cy3 或 ch1）加 _fg、_bg、_sd 或 _bg_sd</translation>
    </message>
    <message>
        <source>The SpotTypes file has the column {0}, which the slides and their GAL lack. It is not used</source>
        <translation>SpotTypes 文件含有 {0} 列，但玻片及其 GAL 中没有此列，因此未使用</translation>
    </message>
    <message>
        <source>No probe matches the spot type with {0}. Letter case counts</source>
        <translation>没有探针匹配 {0} 的点类型。区分大小写</translation>
    </message>
    <message>
        <source>it looks like another group than the sheet gives it</source>
        <translation>它看起来不属于样本表所指定的组</translation>
    </message>
    <message>
        <source>These are the submitters&apos; own results, and are not normalised again. Logarithms are used as they are, in whatever base they have</source>
        <translation>这些是提交者自己的结果，不再进行归一化。对数值按其原有底数直接使用</translation>
    </message>
    <message>
        <source>no spot that was measured from a scan has two or more replicates to be compared with. Only those clear of the noise, and not in doubtful blocks, count</source>
        <translation>从扫描图测得的点中，没有一个具有两个或以上可供比较的重复。只计入明显高于噪声且不在存疑区块中的点</translation>
    </message>
    <message>
        <source>the layout does not match it: {0} positions, {1} of them in a line, cannot lie on {2} x {3} pixels</source>
        <translation>布局与之不符：{0} 个位置（其中一行有 {1} 个）无法放入 {2} x {3} 像素</translation>
    </message>
    <message>
        <source>is not a series matrix, a SOFT file or an SDRF</source>
        <translation>不是 series matrix、SOFT 文件或 SDRF</translation>
    </message>
    <message>
        <source>one block</source>
        <translation>1 个区块</translation>
    </message>
    <message>
        <source>{0} blocks</source>
        <translation>{0} 个区块</translation>
    </message>
    <message>
        <source>has {0}, so it has no array in blocks {1}</source>
        <translation>有 {0}，因此区块 {1} 中没有阵列</translation>
    </message>
    <message>
        <source>Comparing the arrays</source>
        <translation>正在比较阵列</translation>
    </message>
    <message>
        <source>the layout does not match it: only {0}% of its spots lie on the layout&apos;s {1}</source>
        <translation>布局与其不符：只有 {0}% 的点位于布局的 {1}上</translation>
    </message>
    <message>
        <source>its array is too small for the layout&apos;s {0} of {1} x {2} spots</source>
        <translation>阵列太小，容不下布局的 {0}（每块 {1} x {2} 个点）</translation>
    </message>
    <message>
        <source>{0}, part {1}</source>
        <translation>{0}，第 {1} 部分</translation>
    </message>
    <message>
        <source>{0}, part {1} without its number</source>
        <translation>{0}，第 {1} 部分（去掉数字）</translation>
    </message>
    <message>
        <source>{0}, the number in part {1}</source>
        <translation>{0}，第 {1} 部分中的数字</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>文件名</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Folder above</source>
        <translation>上级文件夹</translation>
    </message>
    <message>
        <source>it has {0}, but the layout {1} has {2}</source>
        <translation>它有 {0}，但布局 {1} 有 {2} 个</translation>
    </message>
    <message>
        <source>Signal to noise</source>
        <translation>信噪比</translation>
    </message>
    <message>
        <source>Net signal</source>
        <translation>净信号</translation>
    </message>
    <message>
        <source>Saturated</source>
        <translation>饱和</translation>
    </message>
    <message>
        <source>Foreground</source>
        <translation>前景</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>标准误</translation>
    </message>
    <message>
        <source>Mean of pixels</source>
        <translation>像素均值</translation>
    </message>
    <message>
        <source>Median of pixels</source>
        <translation>像素中位数</translation>
    </message>
    <message>
        <source>SD of pixels</source>
        <translation>像素标准差</translation>
    </message>
    <message>
        <source>SD of background</source>
        <translation>背景标准差</translation>
    </message>
    <message>
        <source>Fitted peak</source>
        <translation>拟合峰值</translation>
    </message>
    <message>
        <source>Fitted size</source>
        <translation>拟合大小</translation>
    </message>
    <message>
        <source>Roundness</source>
        <translation>圆度</translation>
    </message>
    <message>
        <source>Offset from the grid</source>
        <translation>相对网格的偏移</translation>
    </message>
    <message>
        <source>Fitted background</source>
        <translation>拟合背景</translation>
    </message>
    <message>
        <source>Misfit</source>
        <translation>拟合误差</translation>
    </message>
    <message>
        <source>Bleeding</source>
        <translation>渗染</translation>
    </message>
    <message>
        <source>Uneven colour</source>
        <translation>颜色不均</translation>
    </message>
    <message>
        <source>Asymmetry</source>
        <translation>不对称</translation>
    </message>
    <message>
        <source>Dirt around it</source>
        <translation>周围污迹</translation>
    </message>
    <message>
        <source>Relative diameter</source>
        <translation>相对直径</translation>
    </message>
    <message>
        <source>Crowding</source>
        <translation>拥挤度</translation>
    </message>
    <message>
        <source>Log ratio (M)</source>
        <translation>对数比值 (M)</translation>
    </message>
    <message>
        <source>Log ratio, not normalised</source>
        <translation>对数比值, 未归一化</translation>
    </message>
    <message>
        <source>Log intensity (A)</source>
        <translation>对数强度 (A)</translation>
    </message>
    <message>
        <source>Log intensity</source>
        <translation>对数强度</translation>
    </message>
    <message>
        <source>Log intensity, not normalised</source>
        <translation>对数强度, 未归一化</translation>
    </message>
    <message>
        <source>Probability of being good</source>
        <translation>为好点的概率</translation>
    </message>
    <message>
        <source>Diameter (µm)</source>
        <translation>直径 (µm)</translation>
    </message>
    <message>
        <source>Diameter (pixels)</source>
        <translation>直径（像素）</translation>
    </message>
    <message>
        <source>Pixels measured</source>
        <translation>测量的像素数</translation>
    </message>
    <message>
        <source>“{0}” is not a condition. Write one as in: signal to noise under 3</source>
        <translation>“{0}”不是条件。请写成如下形式：snr &lt; 3</translation>
    </message>
    <message>
        <source>“{0}” cannot be compared with “{1}”. Give a number, such as 2.5</source>
        <translation>“{0}”无法与“{1}”比较。请给出数字，如 2.5</translation>
    </message>
    <message>
        <source>give the diameter&apos;s unit: µm or px</source>
        <translation>请给出直径的单位：µm 或 px</translation>
    </message>
    <message>
        <source>“{0}” runs from 0 to 1. For a percentage, add %</source>
        <translation>“{0}”的范围是 0 到 1。若为百分比，请加上 %</translation>
    </message>
    <message>
        <source>“{0}” is text: follow it with “is”, “is not” or “contains”</source>
        <translation>“{0}”是文本：其后应为“is”、“is not”或“contains”</translation>
    </message>
    <message>
        <source>the spots have no measurement called “{0}”</source>
        <translation>这些点没有名为“{0}”的测量值</translation>
    </message>
    <message>
        <source>{0} shows {1} of {2} rows and {3} columns. Without a GAL its spots have no names</source>
        <translation>{0} 显示 {1}，每块 {2} 行 {3} 列。没有 GAL，其点没有名称</translation>
    </message>
    <message>
        <source>normalised values depend on which spots are left out, so they cannot choose them</source>
        <translation>归一化值取决于排除了哪些点，因此不能用来选择这些点</translation>
    </message>
    <message>
        <source>the rule “{0}” cannot leave spots out: {1}</source>
        <translation>规则“{0}”无法排除点：{1}</translation>
    </message>
    <message>
        <source>Spots left out by the rule “{0}”: {1}</source>
        <translation>被规则“{0}”排除的点：{1}</translation>
    </message>
    <message>
        <source>Slides that lack a measurement for the rule “{0}”: {1}</source>
        <translation>缺少规则“{0}”所需测量值的玻片：{1}</translation>
    </message>
    <message>
        <source>the figure is too large. Choose a smaller size or resolution</source>
        <translation>图太大。请选择较小的尺寸或分辨率</translation>
    </message>
    <message>
        <source>No figure could name these genes: {0}</source>
        <translation>没有图能标注这些基因：{0}</translation>
    </message>
    <message>
        <source>the number of dyes is {1} in {0}, but {3} in {2}. Each needs one row for each dye</source>
        <translation>{0} 有 {1} 种染料，但 {2} 有 {3} 种。每种染料都需要一行</translation>
    </message>
    <message>
        <source>cell {0} has a formula that was never calculated. Open the file in a spreadsheet, and save it again</source>
        <translation>单元格 {0} 的公式从未计算。请在电子表格软件中打开该文件并重新保存</translation>
    </message>
    <message>
        <source>{0} could be read from {1} or from {2}. Leave one of them out, or give a sample sheet</source>
        <translation>{0} 可以从 {1} 或 {2} 读取。请去掉其中一个，或提供样本表</translation>
    </message>
    <message>
        <source>gives {0} as the data of both {1} and {2}</source>
        <translation>将 {0} 同时列为 {1} 和 {2} 的数据</translation>
    </message>
    <message>
        <source>{0} is read from another file</source>
        <translation>{0} 已从另一个文件读取</translation>
    </message>
    <message>
        <source>it differs between the dyes, but another column names their groups. To compare by it, give a sample sheet</source>
        <translation>它在两种染料间不同，但分组由另一列决定。若要按它比较，请提供样本表</translation>
    </message>
    <message>
        <source>the column {0} cannot be the foreground of two channels</source>
        <translation>列 {0} 不能同时作为两个通道的前景</translation>
    </message>
    <message>
        <source>give a background for every channel, or for none</source>
        <translation>请为每个通道都给出背景，或都不给</translation>
    </message>
    <message>
        <source>the rules leave no spot to analyse</source>
        <translation>规则排除了所有点，没有可分析的点</translation>
    </message>
    <message>
        <source>no slide has values of “{0}”</source>
        <translation>没有玻片具有“{0}”的值</translation>
    </message>
    <message>
        <source>{0} is adjusted for, since it varies within the groups and genes differ by it</source>
        <translation>已校正 {0}，因为它在各组内有变化，且基因随之不同</translation>
    </message>
    <message>
        <source>These arrays scatter more than the rest, and count for less (in brackets, their SD over the usual one): {0}</source>
        <translation>这些阵列比其余的更分散，权重较低（括号内为其标准差与通常值之比）：{0}</translation>
    </message>
    <message>
        <source>the slide&apos;s files do not give the size of a pixel, so give the diameter in px</source>
        <translation>该玻片的文件未给出像素大小，请以 px 给出直径</translation>
    </message>
    <message>
        <source>{0} is a poor slide: {1}</source>
        <translation>{0} 是质量差的玻片：{1}</translation>
    </message>
    <message>
        <source>These arrays differ from their groups in a way that other arrays share: {0}. That points to a treatment or a batch that the model lacks, or to a fault that they have in common</source>
        <translation>这些阵列偏离其所在组的方式与其他阵列相同：{0}。这提示模型缺少某个处理或批次，或者它们有共同的缺陷</translation>
    </message>
    <message>
        <source>The names are unchecked on these slides, since nothing proves which way up they lie: {0}. Look at a spot that you know</source>
        <translation>以下玻片的名称未经核对，因为没有证据表明其摆放方向：{0}。请查看一个您熟悉的点</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; under {1} can be read in two ways; write it as {2} or as {3}</source>
        <translation>{1} 列中的“{0}”有两种读法；请写成 {2} 或 {3}</translation>
    </message>
    <message>
        <source>{0} gives no slope, since &quot;{1}&quot; in it is not a number</source>
        <translation>{0} 无法给出斜率，因为其中的“{1}”不是数字</translation>
    </message>
    <message>
        <source>ratios are over {0}, which is on every slide</source>
        <translation>比值以每张玻片上都有的 {0} 为分母</translation>
    </message>
    <message>
        <source>The arrays are not normalised, since most probes have no signal on these: {0}. If they have failed, leave them out, and the rest will be scaled to one median</source>
        <translation>各阵列未做归一化，因为以下阵列上多数探针没有信号：{0}。若它们已失效，请将其排除，其余阵列将缩放到同一中位数</translation>
    </message>
</context>
<context>
    <name>DrawTool</name>
    <message>
        <source>Click the first spot of the first block.</source>
        <translation>请点击第一个区块的第一个点。</translation>
    </message>
    <message>
        <source>Click the last spot in that row of the block.</source>
        <translation>请点击该区块这一行的最后一个点。</translation>
    </message>
    <message>
        <source>Click the last spot of the block&apos;s last row, or where it would be.</source>
        <translation>请点击该区块最后一行的最后一个点，或它应在的位置。</translation>
    </message>
    <message>
        <source>Click the first spot of the last block.</source>
        <translation>请点击最后一个区块的第一个点。</translation>
    </message>
    <message>
        <source>Escape goes back.</source>
        <translation>按 Esc 返回。</translation>
    </message>
</context>
<context>
    <name>EditTool</name>
    <message>
        <source>Rotate Block</source>
        <translation>旋转区块</translation>
    </message>
    <message>
        <source>Stretch Block</source>
        <translation>拉伸区块</translation>
    </message>
    <message>
        <source>Resize Spot</source>
        <translation>调整点的大小</translation>
    </message>
    <message>
        <source>Move Spot</source>
        <translation>移动点</translation>
    </message>
    <message>
        <source>Move Block</source>
        <translation>移动区块</translation>
    </message>
    <message>
        <source>Drag a block to move it, or click a spot for its block&apos;s handles. The right button pans.</source>
        <translation>拖动区块可移动它，点击某个点可显示其区块的控制柄。右键平移视图。</translation>
    </message>
    <message>
        <source>Drag a corner to stretch the block, or with Ctrl to rotate it. Drag the spot or its rim. Shift+arrow: a whole line. L: align.</source>
        <translation>拖动角可拉伸区块，按住 Ctrl 则旋转。可拖动点或其边缘。Shift+方向键：移动一整行。L：对齐。</translation>
    </message>
</context>
<context>
    <name>ExperimentPlots</name>
    <message>
        <source>log₂ ratio</source>
        <translation>log₂ 比值</translation>
    </message>
    <message>
        <source>z-score</source>
        <translation>z 值</translation>
    </message>
    <message>
        <source>log₂, centred</source>
        <translation>log₂，已中心化</translation>
    </message>
    <message>
        <source>Principal components need three or more arrays.</source>
        <translation>主成分分析需要至少三个阵列。</translation>
    </message>
    <message>
        <source>PC%1 (%2% of the variance)</source>
        <translation>PC%1（占方差的 %2%）</translation>
    </message>
    <message>
        <source>Principal components of %1 probes</source>
        <translation>%1 个探针的主成分</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1，依据 %2</translation>
    </message>
    <message>
        <source>Correlations need two or more arrays.</source>
        <translation>相关性需要至少两个阵列。</translation>
    </message>
    <message>
        <source>Correlation of the arrays&apos; log ratios</source>
        <translation>各阵列对数比值的相关性</translation>
    </message>
    <message>
        <source>Correlation of the arrays&apos; log intensities</source>
        <translation>各阵列对数强度的相关性</translation>
    </message>
    <message>
        <source>Pearson&apos;s r</source>
        <translation>皮尔逊 r</translation>
    </message>
    <message>
        <source>None is listed. The most variable genes: %1</source>
        <translation>列表为空。变异最大的基因：%1</translation>
    </message>
    <message>
        <source>The most variable genes: %1</source>
        <translation>变异最大的基因：%1</translation>
    </message>
    <message>
        <source>The strongest %1 of %2 listed genes</source>
        <translation>列表中 %2 个基因里最强的 %1 个</translation>
    </message>
    <message>
        <source>Listed genes: %1</source>
        <translation>列表中的基因：%1</translation>
    </message>
    <message>
        <source>A heat map needs listed genes, or two or more arrays.</source>
        <translation>热图需要列表中有基因，或至少两个阵列。</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>阵列</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>This shows which genes several contrasts share. Add a second one with Choose…, above.</source>
        <translation>此处显示多个对比共有的基因。请在上方添加第二个对比。</translation>
    </message>
    <message>
        <source>No contrast has a listed gene.</source>
        <translation>所有对比的列表均为空。</translation>
    </message>
    <message>
        <source>Overlap between contrasts</source>
        <translation>对比之间的重叠</translation>
    </message>
    <message>
        <source>Listed genes</source>
        <translation>列表中的基因</translation>
    </message>
    <message>
        <source>only %1</source>
        <translation>仅 %1</translation>
    </message>
    <message>
        <source>Sample in %1</source>
        <translation>%1 中的样本</translation>
    </message>
    <message>
        <source>%1 (poor)</source>
        <translation>%1（差）</translation>
    </message>
    <message>
        <source>%1 (no room for a bar: %2)</source>
        <translation>%1（无空间显示色条：%2）</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Open a Project, Scans, a GAL, Tables or a Targets File</source>
        <translation>打开项目、扫描图、GAL、表格或 targets 文件</translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message>
        <source>low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>high</source>
        <translation>高</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>How often good and bad spots are in each state.</source>
        <translation>好点和劣质点处于各状态的频率。</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>SDs from spots of like brightness</source>
        <translation>与亮度相近的点相差的标准差数</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Compare Classifiers</source>
        <translation>比较分类器</translation>
    </message>
    <message>
        <source>Each of your labels is judged by a classifier that was trained without it (%1 folds). Spots from the top of the gallery are the hardest, so they give lower figures than a whole slide would.</source>
        <translation>您的每个标注都由未用它训练的分类器来评判（%1 折）。图库最前面的点最难判断，所以得出的数字低于整张玻片。</translation>
    </message>
    <message>
        <source>Share of good spots lost</source>
        <translation>损失的好点比例</translation>
    </message>
    <message>
        <source>Share of bad spots caught</source>
        <translation>检出的劣质点比例</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>分类器</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>Good kept</source>
        <translation>好点保留</translation>
    </message>
    <message>
        <source>Good lost</source>
        <translation>好点损失</translation>
    </message>
    <message>
        <source>Bad caught</source>
        <translation>劣质点检出</translation>
    </message>
    <message>
        <source>Bad missed</source>
        <translation>劣质点漏检</translation>
    </message>
    <message>
        <source>Agreement Between Experts</source>
        <translation>专家间的一致性</translation>
    </message>
    <message>
        <source>No spot has labels from two experts yet. Each gives a name under Label &gt; Your Name.</source>
        <translation>还没有点被两位专家标注。各位请在“标注 &gt; 您的姓名”中填写姓名。</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa on good against bad: 0 is chance, and 1 is full agreement. The gallery&apos;s “Experts disagree” lists the spots in dispute.</source>
        <translation>好与差的 Cohen kappa 系数：0 为随机，1 为完全一致。图库中的“专家意见不一”列出有争议的点。</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Spots in common</source>
        <translation>共同的点</translation>
    </message>
    <message>
        <source>Kappa</source>
        <translation>Kappa</translation>
    </message>
    <message>
        <source>Self-Self Check</source>
        <translation>自身杂交检查</translation>
    </message>
    <message>
        <source>This check holds only for a slide with one sample in both dyes, where every ratio is error. The SD of the %L1 log₂ ratios is %2, and %3 without the %4 bad spots. Of %L5 random deletions of as many spots, %L6 did as well (p = %7).</source>
        <translation>此检查仅适用于两种染料为同一样本的玻片，此时所有比值都是误差。%L1 个 log₂ 比值的标准差为 %2，去掉 %4 个劣质点后为 %3。在 %L5 次随机删除同样多的点中，有 %L6 次效果同样好（p = %7）。</translation>
    </message>
    <message>
        <source>log₂ Cy3, normalised</source>
        <translation>log₂ Cy3（已归一化）</translation>
    </message>
    <message>
        <source>log₂ Cy5, normalised</source>
        <translation>log₂ Cy5（已归一化）</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>bad spot</source>
        <translation>劣质点</translation>
    </message>
    <message>
        <source>, prior: %1</source>
        <translation>，先验：%1</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>As the System</source>
        <translation>跟随系统</translation>
    </message>
</context>
<context>
    <name>Methods</name>
    <message>
        <source>Fs, on the mean</source>
        <translation>Fs（按均值）</translation>
    </message>
    <message>
        <source>Compares the mean of a gene&apos;s ratios with the noise among spots of like brightness. For a dye swap with few slides.</source>
        <translation>将基因比值的均值与亮度相近的点的噪声比较。适用于玻片较少的染料互换。</translation>
    </message>
    <message>
        <source>Fs, on each spot</source>
        <translation>Fs（逐点）</translation>
    </message>
    <message>
        <source>As published: every replicate must lie beyond the noise. Stricter than Fs on the mean.</source>
        <translation>与发表的方法相同：每个重复都必须超出噪声。比按均值的 Fs 更严格。</translation>
    </message>
    <message>
        <source>MASH</source>
        <translation>MASH</translation>
    </message>
    <message>
        <source>One noise limit for all spots above a cutoff rank. For comparison with Fs.</source>
        <translation>对截止秩以上的所有点使用同一噪声界限。用于与 Fs 比较。</translation>
    </message>
    <message>
        <source>Intensity-dependent z-score</source>
        <translation>依赖强度的 z 值</translation>
    </message>
    <message>
        <source>Compares a ratio with those of like intensity. Works on one slide, but makes false calls.</source>
        <translation>将比值与强度相近者比较。单张玻片即可使用，但会产生假阳性。</translation>
    </message>
    <message>
        <source>Fold change</source>
        <translation>倍数变化</translation>
    </message>
    <message>
        <source>Calls every gene beyond a fixed ratio, whatever its noise. Only for a first look.</source>
        <translation>判定所有超过固定比值的基因，不考虑噪声。仅供初步查看。</translation>
    </message>
    <message>
        <source>t-test</source>
        <translation>t 检验</translation>
    </message>
    <message>
        <source>Uses each gene&apos;s own variance alone. Needs many replicates.</source>
        <translation>只使用每个基因自身的方差。需要较多重复。</translation>
    </message>
    <message>
        <source>SAM</source>
        <translation>SAM</translation>
    </message>
    <message>
        <source>S = change / (SE + s0), where s0 is the 90th percentile of all genes&apos; SEs. For comparison with studies that used SAM.</source>
        <translation>S = 变化 / (SE + s0)，其中 s0 是所有基因 SE 的第 90 百分位数。用于与采用 SAM 的研究比较。</translation>
    </message>
    <message>
        <source>Regularised t-test</source>
        <translation>正则化 t 检验</translation>
    </message>
    <message>
        <source>Borrows variance from genes of like intensity, as Cyber-T does. For few replicates.</source>
        <translation>像 Cyber-T 一样借用强度相近基因的方差。适用于重复较少的情况。</translation>
    </message>
    <message>
        <source>Moderated t-test</source>
        <translation>调整 t 检验</translation>
    </message>
    <message>
        <source>Borrows variance from all genes, as limma does by default. Use it to match limma.</source>
        <translation>像 limma 默认的那样借用所有基因的方差。用于与 limma 保持一致。</translation>
    </message>
    <message>
        <source>Weighted t-test</source>
        <translation>加权 t 检验</translation>
    </message>
    <message>
        <source>A moderated t-test that gives noisy arrays and faint spots less weight. The best choice for most designs with replicates.</source>
        <translation>降低高噪声阵列和弱点权重的调整 t 检验。是多数有重复的设计的最佳选择。</translation>
    </message>
    <message>
        <source>B statistic</source>
        <translation>B 统计量</translation>
    </message>
    <message>
        <source>The log odds that a gene has changed, as in limma. For ranking genes.</source>
        <translation>基因发生变化的对数几率，与 limma 相同。用于基因排序。</translation>
    </message>
    <message>
        <source>Integrated Bayesian model</source>
        <translation>整合贝叶斯模型</translation>
    </message>
    <message>
        <source>Estimates dye, slide and gene effects together, and gives the probability of a change. Slow; for small two-colour designs.</source>
        <translation>同时估计染料、玻片和基因效应，并给出变化的概率。较慢；适用于小型双色设计。</translation>
    </message>
    <message>
        <source>Above the negative controls</source>
        <translation>高于阴性对照</translation>
    </message>
    <message>
        <source>Calls a probe on each array if it stands clear of that array&apos;s negative controls. For protein and peptide arrays with no groups to compare.</source>
        <translation>若探针明显高于所在阵列的阴性对照，即判为阳性。适用于没有比较分组的蛋白和多肽阵列。</translation>
    </message>
    <message>
        <source>Probe ID</source>
        <translation>探针 ID</translation>
    </message>
    <message>
        <source>Spots with the same ID are replicates of one gene. The usual choice.</source>
        <translation>ID 相同的点是同一基因的重复。通常选此项。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Each position is tested on its own. For layouts whose IDs cannot be trusted.</source>
        <translation>每个位置单独检验。适用于 ID 不可靠的布局。</translation>
    </message>
    <message>
        <source>Subtract local</source>
        <translation>扣除局部背景</translation>
    </message>
    <message>
        <source>Foreground minus the background around the spot, as in GenePix. Faint spots become noisy.</source>
        <translation>前景减去点周围的背景，与 GenePix 相同。弱点的噪声会变大。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Uses the foreground as it is. Steady, but it shrinks the ratios of faint spots.</source>
        <translation>直接使用前景。较稳定，但会压缩弱点的比值。</translation>
    </message>
    <message>
        <source>Subtract by block</source>
        <translation>按区块扣除</translation>
    </message>
    <message>
        <source>Subtracts each block&apos;s typical background. For noisy local backgrounds.</source>
        <translation>扣除每个区块的典型背景。适用于局部背景噪声大的情况。</translation>
    </message>
    <message>
        <source>Subtract blanks</source>
        <translation>扣除空白点</translation>
    </message>
    <message>
        <source>Subtracts the level of the blank spots. For slides on which spots are darker than the glass around them.</source>
        <translation>扣除空白点的水平。适用于点比周围玻璃更暗的玻片。</translation>
    </message>
    <message>
        <source>Subtract negative controls</source>
        <translation>扣除阴性对照</translation>
    </message>
    <message>
        <source>Subtracts the level of the negative controls, which includes non-specific binding.</source>
        <translation>扣除阴性对照的水平，其中包含非特异性结合。</translation>
    </message>
    <message>
        <source>Normexp</source>
        <translation>Normexp</translation>
    </message>
    <message>
        <source>Fits noise plus signal, so that no value is negative. Use it with an offset to match limma.</source>
        <translation>拟合噪声加信号，使数值均不为负。配合偏移量可与 limma 一致。</translation>
    </message>
    <message>
        <source>Subtracts the background, and takes a logarithm that is linear near the noise. Keeps faint spots steady.</source>
        <translation>扣除背景，并采用在噪声附近呈线性的对数。可使弱点保持稳定。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Chooses the method that suits the data.</source>
        <translation>选择适合数据的方法。</translation>
    </message>
    <message>
        <source>For ratios that are already normalised.</source>
        <translation>适用于已归一化的比值。</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Centres each slide&apos;s log ratios on zero. For arrays with few spots.</source>
        <translation>将每张玻片的对数比值中心化为零。适用于点较少的阵列。</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Removes a straight trend of ratio with intensity. For a few hundred spots.</source>
        <translation>去除比值随强度的直线趋势。适用于几百个点。</translation>
    </message>
    <message>
        <source>Loess</source>
        <translation>Loess</translation>
    </message>
    <message>
        <source>Removes a curved trend of ratio with intensity. For arrays that were not printed with tips, such as Agilent.</source>
        <translation>去除比值随强度的曲线趋势。适用于非针点样的阵列，如 Agilent。</translation>
    </message>
    <message>
        <source>Print-tip median</source>
        <translation>点样针中位数</translation>
    </message>
    <message>
        <source>Centres each block on zero. For small blocks that differ.</source>
        <translation>将每个区块中心化为零。适用于彼此有差异的小区块。</translation>
    </message>
    <message>
        <source>Print-tip linear</source>
        <translation>点样针线性</translation>
    </message>
    <message>
        <source>Removes a straight trend from each block. For blocks too small for loess.</source>
        <translation>去除每个区块的直线趋势。适用于小到无法做 loess 的区块。</translation>
    </message>
    <message>
        <source>Print-tip loess</source>
        <translation>点样针 loess</translation>
    </message>
    <message>
        <source>Removes a curved trend from each block. The usual choice, if most genes do not change.</source>
        <translation>去除每个区块的曲线趋势。多数基因不变时通常选此项。</translation>
    </message>
    <message>
        <source>Leaves the arrays as they are. Usual for ratios, and where samples truly differ in overall signal.</source>
        <translation>保持阵列不变。常用于比值，以及样本总体信号确有差异的情况。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Gives all arrays the same spread of ratios, or the same median intensity. For arrays that should be alike.</source>
        <translation>使所有阵列的比值离散度或强度中位数相同。适用于理应相似的阵列。</translation>
    </message>
    <message>
        <source>Quantile</source>
        <translation>分位数</translation>
    </message>
    <message>
        <source>Gives all arrays the same distribution. Only if most probes do not change.</source>
        <translation>使所有阵列的分布相同。仅适用于多数探针不变的情况。</translation>
    </message>
    <message>
        <source>A-quantile</source>
        <translation>A 分位数</translation>
    </message>
    <message>
        <source>Gives all slides the same distribution of intensities, and leaves their ratios.</source>
        <translation>使所有玻片的强度分布相同，比值不变。</translation>
    </message>
    <message>
        <source>Gives all arrays the same median. A mild correction for one-colour arrays.</source>
        <translation>使所有阵列的中位数相同。是单色阵列的温和校正。</translation>
    </message>
    <message>
        <source>Cyclic loess</source>
        <translation>循环 loess</translation>
    </message>
    <message>
        <source>Removes curved trends between arrays. For one-colour arrays with many probes.</source>
        <translation>去除阵列之间的曲线趋势。适用于探针较多的单色阵列。</translation>
    </message>
    <message>
        <source>Positive controls</source>
        <translation>阳性对照</translation>
    </message>
    <message>
        <source>Scales each array by its positive controls. For arrays on which many probes change.</source>
        <translation>按阳性对照缩放每个阵列。适用于许多探针发生变化的阵列。</translation>
    </message>
    <message>
        <source>All spots</source>
        <translation>所有点</translation>
    </message>
    <message>
        <source>Assumes that most genes do not change.</source>
        <translation>假定多数基因不变。</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>Fits on the control spots alone. For arrays on which many genes change.</source>
        <translation>仅用对照点拟合。适用于许多基因发生变化的阵列。</translation>
    </message>
    <message>
        <source>Rank-invariant spots</source>
        <translation>秩不变的点</translation>
    </message>
    <message>
        <source>Fits on the spots that rank alike in both dyes. For many changes and no controls.</source>
        <translation>用在两种染料中秩相近的点拟合。适用于变化多且无对照的情况。</translation>
    </message>
    <message>
        <source>Within each array</source>
        <translation>在每个阵列内</translation>
    </message>
    <message>
        <source>Leaves out a spot that is far from its replicates on the same array.</source>
        <translation>排除与同一阵列上的重复相差很大的点。</translation>
    </message>
    <message>
        <source>Across replicate arrays</source>
        <translation>跨重复阵列</translation>
    </message>
    <message>
        <source>Also compares it with the arrays that have the same samples. For technical replicates.</source>
        <translation>还与样本相同的阵列比较。适用于技术重复。</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Leaves out no spot for its value.</source>
        <translation>不因数值而排除任何点。</translation>
    </message>
    <message>
        <source>Generalised log</source>
        <translation>广义对数</translation>
    </message>
</context>
<context>
    <name>Plots</name>
    <message>
        <source>A: mean log₂ intensity</source>
        <translation>A：平均 log₂ 强度</translation>
    </message>
    <message>
        <source>Block %1</source>
        <translation>区块 %1</translation>
    </message>
    <message>
        <source>log₂ intensity</source>
        <translation>log₂ 强度</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>区块</translation>
    </message>
    <message>
        <source>M: each slide&apos;s log₂ ratio</source>
        <translation>M：各玻片的 log₂ 比值</translation>
    </message>
    <message>
        <source>This slide has no values of %1.</source>
        <translation>此玻片没有 %1 的数值。</translation>
    </message>
    <message>
        <source>No slides compare the two samples in both dye orientations.</source>
        <translation>没有以两种染料方向比较这两个样本的玻片。</translation>
    </message>
    <message>
        <source>%1, with %2 in %3</source>
        <translation>%1，%2 用 %3 标记</translation>
    </message>
    <message>
        <source>−log₁₀ p</source>
        <translation>−log₁₀ p</translation>
    </message>
    <message>
        <source>Rank (dashed: the cutoff, %1)</source>
        <translation>秩（虚线：截断值 %1）</translation>
    </message>
    <message>
        <source>log₂ net intensity</source>
        <translation>log₂ 净强度</translation>
    </message>
    <message>
        <source>%1 rank (dashed: the cutoff)</source>
        <translation>%1 秩（虚线：截断值）</translation>
    </message>
    <message>
        <source>log₂ %1: %2</source>
        <translation>log₂ %1：%2</translation>
    </message>
    <message>
        <source>bad spot</source>
        <translation>劣质点</translation>
    </message>
    <message>
        <source>MA plot</source>
        <translation>MA 图</translation>
    </message>
    <message>
        <source>Cy5 against Cy3</source>
        <translation>Cy5 对 Cy3</translation>
    </message>
    <message>
        <source>Densities</source>
        <translation>密度图</translation>
    </message>
    <message>
        <source>Boxes by print tip</source>
        <translation>按点样针的箱线图</translation>
    </message>
    <message>
        <source>Spatial map</source>
        <translation>空间分布图</translation>
    </message>
    <message>
        <source>Swap against swap</source>
        <translation>染料互换对照</translation>
    </message>
    <message>
        <source>Ranking curves</source>
        <translation>秩曲线</translation>
    </message>
    <message>
        <source>Ratio against Cy3 rank</source>
        <translation>比值对 Cy3 秩</translation>
    </message>
    <message>
        <source>Ratio against Cy5 rank</source>
        <translation>比值对 Cy5 秩</translation>
    </message>
    <message>
        <source>Volcano</source>
        <translation>火山图</translation>
    </message>
    <message>
        <source>Rank space</source>
        <translation>秩空间</translation>
    </message>
    <message>
        <source>%1, before normalisation</source>
        <translation>%1，归一化前</translation>
    </message>
    <message>
        <source>%1, normalised</source>
        <translation>%1，已归一化</translation>
    </message>
    <message>
        <source>M: %1</source>
        <translation>M：%1</translation>
    </message>
    <message>
        <source>Scan against scan</source>
        <translation>扫描对扫描</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>阵列</translation>
    </message>
    <message>
        <source>This plot is for the intensities of two or more arrays.</source>
        <translation>此图用于两个或更多阵列的强度。</translation>
    </message>
    <message>
        <source>Median of the other arrays</source>
        <translation>其他阵列的中位数</translation>
    </message>
    <message>
        <source>log₂ mean net signal</source>
        <translation>log₂ 平均净信号</translation>
    </message>
    <message>
        <source>CV of the replicate spots, %</source>
        <translation>重复点的变异系数，%</translation>
    </message>
    <message>
        <source>No probe has replicate spots on this array.</source>
        <translation>此阵列上没有探针有重复点。</translation>
    </message>
    <message>
        <source>Boxes by array</source>
        <translation>各阵列箱线图</translation>
    </message>
    <message>
        <source>Array against the others</source>
        <translation>阵列与其他阵列对比</translation>
    </message>
    <message>
        <source>CV of replicates</source>
        <translation>重复的变异系数</translation>
    </message>
    <message>
        <source>This plot needs the ratio of two dyes, and this slide is read as intensities. Try “%1”.</source>
        <translation>此图需要两种染料的比值，而此玻片按强度读取。请试试“%1”。</translation>
    </message>
    <message>
        <source>All arrays</source>
        <translation>所有阵列</translation>
    </message>
    <message>
        <source>All genes: %1</source>
        <translation>所有基因：%1</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Overlay Colours</source>
        <translation>叠加颜色</translation>
    </message>
    <message>
        <source>Red and Green</source>
        <translation>红色和绿色</translation>
    </message>
    <message>
        <source>Magenta and Green, for Colour-Blind Eyes</source>
        <translation>品红和绿色（适合色觉障碍者）</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The language changes when Spotcheck next starts.</source>
        <translation>语言将在下次启动 Spotcheck 时更改。</translation>
    </message>
</context>
<context>
    <name>RankSpacePainter</name>
    <message>
        <source>Cy3 rank</source>
        <translation>Cy3 秩</translation>
    </message>
    <message>
        <source>Cy5 rank</source>
        <translation>Cy5 秩</translation>
    </message>
    <message>
        <source>too little noise for surfaces</source>
        <translation>噪声点太少，无法绘制曲面</translation>
    </message>
    <message>
        <source>MASH limits at n = %1</source>
        <translation>n = %1 时的 MASH 界限</translation>
    </message>
    <message>
        <source>Fs surfaces at n = %1</source>
        <translation>n = %1 时的 Fs 曲面</translation>
    </message>
    <message>
        <source>not called</source>
        <translation>未判定</translation>
    </message>
</context>
<context>
    <name>RegionTool</name>
    <message>
        <source>Move Region</source>
        <translation>移动区域</translation>
    </message>
    <message>
        <source>Reshape Region</source>
        <translation>调整区域形状</translation>
    </message>
    <message>
        <source>Drag the region or a corner. F2 names it, and Delete removes it.</source>
        <translation>拖动区域或顶点。按 F2 命名，按 Delete 删除。</translation>
    </message>
    <message>
        <source>Draw round the spots to exclude, or click a region. Escape ends.</source>
        <translation>圈出要排除的点，或点击一个区域。按 Escape 结束。</translation>
    </message>
</context>
<context>
    <name>Scans</name>
    <message>
        <source>This slide has one scan. To combine several, add them together as one scan set.</source>
        <translation>此玻片只有一次扫描。要合并多次扫描，请把它们作为一个扫描组一起添加。</translation>
    </message>
    <message>
        <source>This slide has no values of %1.</source>
        <translation>此玻片没有 %1 的数值。</translation>
    </message>
    <message>
        <source>log₂ net %1 in scan %2</source>
        <translation>扫描 %2 中的 log₂ 净 %1</translation>
    </message>
    <message>
        <source>log₂ net %1 in the other scans</source>
        <translation>其他扫描中的 log₂ 净 %1</translation>
    </message>
    <message>
        <source>Scan %1: gain %2</source>
        <translation>扫描 %1：增益 %2</translation>
    </message>
    <message>
        <source>saturated</source>
        <translation>饱和</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Slide</source>
        <translation>玻片</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>区块</translation>
    </message>
    <message>
        <source>Sample in Cy3</source>
        <translation>Cy3 中的样本</translation>
    </message>
    <message>
        <source>Sample in Cy5</source>
        <translation>Cy5 中的样本</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Technical replicate of</source>
        <translation>技术重复所属</translation>
    </message>
</context>
<context>
    <name>SlidePainter</name>
    <message>
        <source>%1: doubtful</source>
        <translation>%1：存疑</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 像素</translation>
    </message>
</context>
<context>
    <name>Tables</name>
    <message>
        <source>Tab-separated</source>
        <translation>制表符分隔</translation>
    </message>
    <message>
        <source>Comma-separated</source>
        <translation>逗号分隔</translation>
    </message>
    <message>
        <source>Excel</source>
        <translation>Excel</translation>
    </message>
    <message>
        <source>Export Table…</source>
        <translation>导出表格…</translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation>导出表格</translation>
    </message>
</context>
<context>
    <name>Undo</name>
    <message>
        <source>Clear Label</source>
        <translation>清除标注</translation>
    </message>
    <message>
        <source>Label Spot</source>
        <translation>标注点</translation>
    </message>
    <message>
        <source>Label %1 Spots</source>
        <translation>标注 %1 个点</translation>
    </message>
    <message>
        <source>Add Slides</source>
        <translation>添加玻片</translation>
    </message>
    <message>
        <source>Exclude Region</source>
        <translation>排除区域</translation>
    </message>
    <message>
        <source>Region %1</source>
        <translation>区域 %1</translation>
    </message>
    <message>
        <source>Include in the Analysis</source>
        <translation>纳入分析</translation>
    </message>
    <message>
        <source>Leave Out</source>
        <translation>排除</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>label</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>flagged in its file</source>
        <translation>在其文件中被标记</translation>
    </message>
    <message>
        <source>value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>has no value</source>
        <translation>没有数值</translation>
    </message>
    <message>
        <source>counterstain</source>
        <translation>复染</translation>
    </message>
    <message>
        <source>dirty on the counterstain</source>
        <translation>复染图上有污迹</translation>
    </message>
    <message>
        <source>size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>an unusual size</source>
        <translation>大小异常</translation>
    </message>
    <message>
        <source>roundness</source>
        <translation>圆度</translation>
    </message>
    <message>
        <source>not round</source>
        <translation>不圆</translation>
    </message>
    <message>
        <source>alignment</source>
        <translation>对位</translation>
    </message>
    <message>
        <source>off its place</source>
        <translation>偏离位置</translation>
    </message>
    <message>
        <source>background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>a bright background</source>
        <translation>背景偏亮</translation>
    </message>
    <message>
        <source>fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>not shaped like a spot</source>
        <translation>形状不像点</translation>
    </message>
    <message>
        <source>bleeding</source>
        <translation>渗溢</translation>
    </message>
    <message>
        <source>bleeds into a neighbour</source>
        <translation>渗入相邻的点</translation>
    </message>
    <message>
        <source>even colour</source>
        <translation>颜色均匀度</translation>
    </message>
    <message>
        <source>specks of another colour</source>
        <translation>有异色点</translation>
    </message>
    <message>
        <source>symmetry</source>
        <translation>对称性</translation>
    </message>
    <message>
        <source>lopsided or patchy</source>
        <translation>偏斜或斑驳</translation>
    </message>
    <message>
        <source>surroundings</source>
        <translation>周围</translation>
    </message>
    <message>
        <source>dirt around it</source>
        <translation>周围有污迹</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>好</translation>
    </message>
    <message>
        <source>Faint</source>
        <translation>弱</translation>
    </message>
    <message>
        <source>Bad</source>
        <translation>差</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>空缺</translation>
    </message>
    <message>
        <source>Near bad</source>
        <translation>较差</translation>
    </message>
    <message>
        <source>Near good</source>
        <translation>较好</translation>
    </message>
    <message>
        <source>Good slide</source>
        <translation>好玻片</translation>
    </message>
    <message>
        <source>Doubtful slide</source>
        <translation>存疑玻片</translation>
    </message>
    <message>
        <source>Poor slide</source>
        <translation>差玻片</translation>
    </message>
    <message>
        <source>Spotcheck&apos;s network</source>
        <translation>Spotcheck 网络</translation>
    </message>
    <message>
        <source>Naive Bayes</source>
        <translation>朴素贝叶斯</translation>
    </message>
    <message>
        <source>Pairwise network</source>
        <translation>成对网络</translation>
    </message>
    <message>
        <source>Searched network</source>
        <translation>搜索所得网络</translation>
    </message>
    <message>
        <source>Gaussian Bayes</source>
        <translation>高斯贝叶斯</translation>
    </message>
    <message>
        <source>Decision tree</source>
        <translation>决策树</translation>
    </message>
    <message>
        <source>Perceptron</source>
        <translation>感知机</translation>
    </message>
    <message>
        <source>Ratio quality</source>
        <translation>比值质量</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>up</source>
        <translation>上调</translation>
    </message>
    <message>
        <source>down</source>
        <translation>下调</translation>
    </message>
    <message>
        <source>insufficient</source>
        <translation>数据不足</translation>
    </message>
    <message>
        <source>Block %1, row %2, column %3</source>
        <translation>区块 %1，第 %2 行，第 %3 列</translation>
    </message>
    <message>
        <source>Absent: nothing was printed</source>
        <translation>空缺：此处未点样</translation>
    </message>
    <message>
        <source>Ratios are %1: up means more in %2</source>
        <translation>比值为 %1：上调表示在 %2 中更多</translation>
    </message>
    <message>
        <source>Least margin</source>
        <translation>最小裕度</translation>
    </message>
    <message>
        <source>t</source>
        <translation>t</translation>
    </message>
    <message>
        <source>Mean margin</source>
        <translation>平均裕度</translation>
    </message>
    <message>
        <source>z-score</source>
        <translation>z 值</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Faint: no signal in any channel</source>
        <translation>弱：所有通道都没有信号</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>通道 %1</translation>
    </message>
    <message>
        <source>%1 arrays</source>
        <translation>%1 个阵列</translation>
    </message>
    <message>
        <source>One array</source>
        <translation>一个阵列</translation>
    </message>
    <message>
        <source>log₂ intensity</source>
        <translation>log₂ 强度</translation>
    </message>
    <message>
        <source>SDs above</source>
        <translation>高出的标准差数</translation>
    </message>
    <message>
        <source>Largest log₂ difference by %1</source>
        <translation>按 %1 的最大 log₂ 差值</translation>
    </message>
    <message>
        <source>log₂ change per unit of %1</source>
        <translation>%1 每单位的 log₂ 变化</translation>
    </message>
    <message>
        <source>Changes are per unit of %1: up means rising with it</source>
        <translation>变化以 %1 的每单位计：上调表示随其升高</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>its block is doubtful</source>
        <translation>其区块可疑</translation>
    </message>
    <message>
        <source>damaged region</source>
        <translation>受损区域</translation>
    </message>
    <message>
        <source>in a damaged region</source>
        <translation>位于受损区域</translation>
    </message>
    <message>
        <source>excluded region</source>
        <translation>已排除区域</translation>
    </message>
    <message>
        <source>in an excluded region</source>
        <translation>位于已排除区域</translation>
    </message>
    <message>
        <source>Dirt or haze</source>
        <translation>污渍或雾状背景</translation>
    </message>
    <message>
        <source>Scrape</source>
        <translation>刮痕</translation>
    </message>
    <message>
        <source>Cy3 lost</source>
        <translation>Cy3 丢失</translation>
    </message>
    <message>
        <source>Cy5 lost</source>
        <translation>Cy5 丢失</translation>
    </message>
    <message>
        <source>set by a label</source>
        <translation>由标注决定</translation>
    </message>
    <message>
        <source>rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>left out by a rule</source>
        <translation>被规则排除</translation>
    </message>
    <message>
        <source>brightness</source>
        <translation>亮度</translation>
    </message>
    <message>
        <source>uneven brightness</source>
        <translation>亮度不均</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Roundness</source>
        <translation>圆度</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Misfit</source>
        <translation>拟合误差</translation>
    </message>
    <message>
        <source>Bleeding</source>
        <translation>渗染</translation>
    </message>
    <message>
        <source>Signal to noise</source>
        <translation>信噪比</translation>
    </message>
    <message>
        <source>Uneven colour</source>
        <translation>颜色不均</translation>
    </message>
    <message>
        <source>Asymmetry</source>
        <translation>不对称</translation>
    </message>
    <message>
        <source>Dirt around it</source>
        <translation>周围污迹</translation>
    </message>
    <message>
        <source>Relative diameter</source>
        <translation>相对直径</translation>
    </message>
    <message>
        <source>Crowding</source>
        <translation>拥挤度</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>亮度</translation>
    </message>
    <message>
        <source>Variation of pixels</source>
        <translation>像素变异</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>均匀</translation>
    </message>
    <message>
        <source>Subjective</source>
        <translation>主观</translation>
    </message>
    <message>
        <source>From the labels</source>
        <translation>来自标注</translation>
    </message>
    <message>
        <source>Gene</source>
        <translation>基因</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>Negative control</source>
        <translation>阴性对照</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>%1. Wrong samples?</source>
        <translation>%1。样本有误？</translation>
    </message>
    <message>
        <source>Samples not named</source>
        <translation>样本未命名</translation>
    </message>
    <message>
        <source>Any difference by %1: up means that the gene is highest in a later group than the one where it is lowest</source>
        <translation>按 %1 的任何差异：上调表示基因最高的组排在最低的组之后</translation>
    </message>
</context>
<context>
    <name>spotcheck::AnalysisControls</name>
    <message>
        <source>Give each print tip the same spread</source>
        <translation>使各点样针的离散度相同</translation>
    </message>
    <message>
        <source>Fs also drops spots under the cutoff rank</source>
        <translation>Fs 也去掉低于截断秩的点</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选法</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Normalise</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Normalise on</source>
        <translation>归一化依据</translation>
    </message>
    <message>
        <source>Cutoff rank</source>
        <translation>截断秩</translation>
    </message>
    <message>
        <source>Drop outliers</source>
        <translation>去除离群值</translation>
    </message>
    <message>
        <source>Fold change over </source>
        <translation>变化倍数高于 </translation>
    </message>
    <message>
        <source>Samples for each chain: </source>
        <translation>每条链的采样数：</translation>
    </message>
    <message>
        <source>Integrated</source>
        <translation>整合模型</translation>
    </message>
    <message>
        <source>%1 (automatic)</source>
        <translation>%1（自动）</translation>
    </message>
    <message>
        <source>Between arrays</source>
        <translation>阵列间</translation>
    </message>
    <message>
        <source>Offset before the logarithm: </source>
        <translation>取对数前的偏移：</translation>
    </message>
    <message>
        <source>for ratios only</source>
        <translation>仅用于比值</translation>
    </message>
    <message>
        <source>-fold</source>
        <translation> 倍</translation>
    </message>
    <message>
        <source>Call only genes whose change is clearly larger than this. 1 is any change.</source>
        <translation>只判定变化明显大于此值的基因。1 表示任何变化。</translation>
    </message>
    <message>
        <source>Test against</source>
        <translation>检验倍数</translation>
    </message>
    <message>
        <source>Use the spots of doubtful blocks</source>
        <translation>使用可疑区块的点</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Replicates by</source>
        <translation>重复依据</translation>
    </message>
</context>
<context>
    <name>spotcheck::ChartView</name>
    <message>
        <source>%1
Median %2, quartiles %3 and %4</source>
        <translation>%1
中位数 %2，四分位数 %3 和 %4</translation>
    </message>
</context>
<context>
    <name>spotcheck::ColumnsDialog</name>
    <message>
        <source>Which Column Is Which?</source>
        <translation>各列分别是什么？</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Probe ID</source>
        <translation>探针 ID</translation>
    </message>
    <message>
        <source>Gene name</source>
        <translation>基因名称</translation>
    </message>
    <message>
        <source>Cy3 foreground</source>
        <translation>Cy3 前景</translation>
    </message>
    <message>
        <source>Cy3 background</source>
        <translation>Cy3 背景</translation>
    </message>
    <message>
        <source>Cy5 foreground</source>
        <translation>Cy5 前景</translation>
    </message>
    <message>
        <source>Cy5 background</source>
        <translation>Cy5 背景</translation>
    </message>
    <message>
        <source>Foreground, one colour</source>
        <translation>前景（单色）</translation>
    </message>
    <message>
        <source>Background, one colour</source>
        <translation>背景（单色）</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>区块</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Flags (0 is good)</source>
        <translation>标记（0 为合格）</translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation>前几行</translation>
    </message>
    <message>
        <source>%1 is in no known format. Say what its columns hold. The answer is remembered for tables with the same headings.</source>
        <translation>%1 的格式未知。请说明各列的内容。此设置将用于标题相同的表格。</translation>
    </message>
    <message>
        <source>Two columns cannot hold the same.</source>
        <translation>两列不能是同一内容。</translation>
    </message>
    <message>
        <source>Choose the foreground of each dye, or of the one colour.</source>
        <translation>请选择每种染料的前景，或单色的前景。</translation>
    </message>
    <message>
        <source>Choose the background of both dyes, or of neither.</source>
        <translation>请为两种染料都选择背景，或都不选。</translation>
    </message>
</context>
<context>
    <name>spotcheck::ContactSheet</name>
    <message>
        <source>Left out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>What each picture shows</source>
        <translation>每张图显示的内容</translation>
    </message>
    <message>
        <source>Pictures of the slides</source>
        <translation>玻片的图像</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>From blue at %1 to orange at %2. A slide that is left out shows its net signal.</source>
        <translation>从 %1 的蓝色到 %2 的橙色。已排除的玻片显示其净信号。</translation>
    </message>
    <message>
        <source>From dark for each slide&apos;s lowest to yellow for its highest.</source>
        <translation>从每张玻片最低值的深色到最高值的黄色。</translation>
    </message>
</context>
<context>
    <name>spotcheck::ContrastBar</name>
    <message>
        <source>The contrast that is shown</source>
        <translation>当前显示的对比</translation>
    </message>
    <message>
        <source>Build a contrast from the columns of the sample sheet</source>
        <translation>用样本表的列构建对比</translation>
    </message>
    <message>
        <source>Remove the contrast that is shown</source>
        <translation>移除当前显示的对比</translation>
    </message>
    <message>
        <source>The further columns that the model adjusts for, such as a batch or a patient</source>
        <translation>模型所校正的其他列，如批次或患者</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>%1 (automatic)</source>
        <translation>%1（自动）</translation>
    </message>
    <message>
        <source>nothing yet</source>
        <translation>尚未选择</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Adjust for: %1</source>
        <translation>校正：%1</translation>
    </message>
    <message>
        <source>The Columns That Show an Effect</source>
        <translation>有影响的列</translation>
    </message>
    <message>
        <source>No Column</source>
        <translation>不校正任何列</translation>
    </message>
    <message>
        <source>Change Contrasts</source>
        <translation>更改对比</translation>
    </message>
</context>
<context>
    <name>spotcheck::ContrastDialog</name>
    <message>
        <source>What is asked of each gene</source>
        <translation>对每个基因提出的问题</translation>
    </message>
    <message>
        <source>The column whose values are compared</source>
        <translation>要比较其取值的列</translation>
    </message>
    <message>
        <source>Up means more in these. Tick several for their mean.</source>
        <translation>上调表示在这些组中更高。勾选多个则取其均值。</translation>
    </message>
    <message>
        <source>What they are compared with. Tick several for their mean.</source>
        <translation>与之比较的组。勾选多个则取其均值。</translation>
    </message>
    <message>
        <source>A second column</source>
        <translation>第二列</translation>
    </message>
    <message>
        <source>A value of the second column</source>
        <translation>第二列的一个值</translation>
    </message>
    <message>
        <source>than in</source>
        <translation>相比于</translation>
    </message>
    <message>
        <source>Another value of the second column</source>
        <translation>第二列的另一个值</translation>
    </message>
    <message>
        <source>Choose a Contrast</source>
        <translation>选择对比</translation>
    </message>
    <message>
        <source>Which genes differ between two groups?</source>
        <translation>哪些基因在两组之间有差异？</translation>
    </message>
    <message>
        <source>In which genes does that difference depend on another column? (interaction)</source>
        <translation>哪些基因的这种差异取决于另一列？（交互作用）</translation>
    </message>
    <message>
        <source>Which genes differ between any of the groups? (F-test)</source>
        <translation>哪些基因在任意组之间有差异？（F 检验）</translation>
    </message>
    <message>
        <source>Add to the Others</source>
        <translation>添加到已有对比</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>against</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Samples in Cy3 and Cy5</source>
        <translation>Cy3 和 Cy5 中的样本</translation>
    </message>
    <message>
        <source>all arrays</source>
        <translation>所有阵列</translation>
    </message>
    <message>
        <source>Larger in</source>
        <translation>更大于</translation>
    </message>
    <message>
        <source>Among</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>choose a column</source>
        <translation>选择一列</translation>
    </message>
    <message>
        <source>Which genes rise or fall steadily with time, dose or another number?</source>
        <translation>哪些基因随时间、剂量或其他数值稳定上升或下降？</translation>
    </message>
</context>
<context>
    <name>spotcheck::CorrelationView</name>
    <message>
        <source>An array that is unlike all the others has a dark row and column.</source>
        <translation>与其他阵列都不相似的阵列，其行和列呈深色。</translation>
    </message>
    <message>
        <source>Comparing the arrays…</source>
        <translation>正在比较阵列…</translation>
    </message>
</context>
<context>
    <name>spotcheck::DesignGraph</name>
    <message>
        <source>The design as a graph</source>
        <translation>设计的图示</translation>
    </message>
    <message>
        <source>Ref.</source>
        <translation>参照</translation>
    </message>
    <message>
        <source>Each colour is an array, running through its dyes in order</source>
        <translation>每种颜色是一个阵列，依次经过其各染料</translation>
    </message>
    <message>
        <source>Each arrow is an array, from Cy3 to Cy5</source>
        <translation>每个箭头是一个阵列，从 Cy3 指向 Cy5</translation>
    </message>
</context>
<context>
    <name>spotcheck::DisplayPanel</name>
    <message>
        <source>Brightness</source>
        <translation>亮度</translation>
    </message>
    <message>
        <source>Gamma</source>
        <translation>伽马</translation>
    </message>
    <message>
        <source>Balance, from Cy3 to Cy5</source>
        <translation>平衡（从 Cy3 到 Cy5）</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Colour the spots by</source>
        <translation>点的着色依据</translation>
    </message>
    <message>
        <source>None of this changes a measurement.</source>
        <translation>这些都不会改变测量值。</translation>
    </message>
    <message>
        <source>Colour of %1</source>
        <translation>%1 的颜色</translation>
    </message>
</context>
<context>
    <name>spotcheck::DropSummary</name>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Taken for</source>
        <translation>识别为</translation>
    </message>
    <message>
        <source>Not used: %1</source>
        <translation>未使用：%1</translation>
    </message>
    <message>
        <source>The sample sheet</source>
        <translation>样本表</translation>
    </message>
    <message>
        <source>The layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Spot types</source>
        <translation>点类型</translation>
    </message>
    <message>
        <source>Slide %1</source>
        <translation>玻片 %1</translation>
    </message>
    <message>
        <source>Slide %1: %2</source>
        <translation>玻片 %1：%2</translation>
    </message>
    <message>
        <source>Slide %1: its spots</source>
        <translation>玻片 %1：点数据</translation>
    </message>
</context>
<context>
    <name>spotcheck::EnrichmentDialog</name>
    <message>
        <source>Enrichment</source>
        <translation>富集分析</translation>
    </message>
    <message>
        <source>The Gene Ontology</source>
        <translation>基因本体（GO）</translation>
    </message>
    <message>
        <source>Gene sets in a GMT</source>
        <translation>GMT 中的基因集</translation>
    </message>
    <message>
        <source>All listed genes</source>
        <translation>列表中的全部基因</translation>
    </message>
    <message>
        <source>Those that went up</source>
        <translation>上调的基因</translation>
    </message>
    <message>
        <source>Those that went down</source>
        <translation>下调的基因</translation>
    </message>
    <message>
        <source>against</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>检验</translation>
    </message>
    <message>
        <source>Ontology</source>
        <translation>本体</translation>
    </message>
    <message>
        <source>An OBO file, such as go-basic.obo</source>
        <translation>OBO 文件，如 go-basic.obo</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>A GAF, or a table of genes and their terms</source>
        <translation>GAF，或基因及其条目的表格</translation>
    </message>
    <message>
        <source>GMT</source>
        <translation>GMT</translation>
    </message>
    <message>
        <source>A set&apos;s name, a description and its genes on each line</source>
        <translation>每行为一个基因集的名称、描述及其基因</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>基因集</translation>
    </message>
    <message>
        <source>Listed</source>
        <translation>列表中</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>期望值</translation>
    </message>
    <message>
        <source>On array</source>
        <translation>阵列上</translation>
    </message>
    <message>
        <source>p</source>
        <translation>p</translation>
    </message>
    <message>
        <source>FDR</source>
        <translation>FDR</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>基因</translation>
    </message>
    <message>
        <source>Save Plot…</source>
        <translation>保存图表…</translation>
    </message>
    <message>
        <source>Choose the files to test the gene list against.</source>
        <translation>请选择用于检验基因列表的文件。</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>文件 %1 不存在。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>%L1 of %L2 sets are enriched at an FDR of %L3, in a list of %L4 of the %L5 genes measured.</source>
        <translation>在 FDR 为 %L3 时，%L2 个基因集中有 %L1 个富集；列表含 %L5 个已测基因中的 %L4 个。</translation>
    </message>
    <message>
        <source>−log₁₀ p</source>
        <translation>−log₁₀ p</translation>
    </message>
    <message>
        <source>FDR under %L1</source>
        <translation>FDR 低于 %L1</translation>
    </message>
    <message>
        <source>not significant</source>
        <translation>不显著</translation>
    </message>
    <message>
        <source>%1
%2 of its %3 genes are listed</source>
        <translation>%1
其 %3 个基因中有 %2 个在列表中</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1，依据 %2</translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation>尚无结果</translation>
    </message>
    <message>
        <source>No listed gene is in any set</source>
        <translation>列表中的基因都不属于任何基因集</translation>
    </message>
</context>
<context>
    <name>spotcheck::EvidenceBars</name>
    <message>
        <source>Each feature&apos;s share of the log odds that the spot is good</source>
        <translation>各特征对“该点为好点”的对数几率的贡献</translation>
    </message>
</context>
<context>
    <name>spotcheck::ExperimentWorkspace</name>
    <message>
        <source>Views of the experiment</source>
        <translation>实验的视图</translation>
    </message>
    <message>
        <source>Sample sheet</source>
        <translation>样本表</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Contact sheet</source>
        <translation>缩略图</translation>
    </message>
    <message>
        <source>Correlations</source>
        <translation>相关性</translation>
    </message>
    <message>
        <source>PCA</source>
        <translation>PCA</translation>
    </message>
    <message>
        <source>Leave Out %1</source>
        <translation>排除 %1</translation>
    </message>
    <message>
        <source>Include %1</source>
        <translation>纳入 %1</translation>
    </message>
</context>
<context>
    <name>spotcheck::ExportActions</name>
    <message>
        <source>Export Gene List…</source>
        <translation>导出基因列表…</translation>
    </message>
    <message>
        <source>Export All Genes…</source>
        <translation>导出全部基因…</translation>
    </message>
    <message>
        <source>Export List for Cluster and TreeView…</source>
        <translation>为 Cluster 和 TreeView 导出列表…</translation>
    </message>
    <message>
        <source>Cluster input</source>
        <translation>Cluster 输入</translation>
    </message>
    <message>
        <source>Export Ranks for GSEA…</source>
        <translation>为 GSEA 导出排序…</translation>
    </message>
    <message>
        <source>Ranked list</source>
        <translation>排序列表</translation>
    </message>
    <message>
        <source>Export Matrix for GEO…</source>
        <translation>为 GEO 导出矩阵…</translation>
    </message>
    <message>
        <source>GEO matrix</source>
        <translation>GEO 矩阵</translation>
    </message>
    <message>
        <source>Export All Results…</source>
        <translation>导出全部结果…</translation>
    </message>
    <message>
        <source>Export This Slide&apos;s Spots…</source>
        <translation>导出此玻片的点…</translation>
    </message>
    <message>
        <source>Export Trained Model…</source>
        <translation>导出已训练的模型…</translation>
    </message>
    <message>
        <source>Export Training Data…</source>
        <translation>导出训练数据…</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>报告…</translation>
    </message>
    <message>
        <source>Export List…</source>
        <translation>导出列表…</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>GenePix results</source>
        <translation>GenePix 结果</translation>
    </message>
    <message>
        <source>GenePix array list</source>
        <translation>GenePix 阵列列表</translation>
    </message>
    <message>
        <source>Export This Slide&apos;s Spots</source>
        <translation>导出此玻片的点</translation>
    </message>
    <message>
        <source>Quality model</source>
        <translation>质量模型</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>Export All Results to a Folder</source>
        <translation>将全部结果导出到文件夹</translation>
    </message>
    <message>
        <source>Export All Results</source>
        <translation>导出全部结果</translation>
    </message>
    <message>
        <source>Replace the results that are in this folder?</source>
        <translation>要替换此文件夹中的结果吗？</translation>
    </message>
    <message>
        <source>Export Matrix…</source>
        <translation>导出矩阵…</translation>
    </message>
    <message>
        <source>Export Replicate Means and CVs…</source>
        <translation>导出重复的均值和变异系数…</translation>
    </message>
    <message>
        <source>Export Sample Sheet…</source>
        <translation>导出样本表…</translation>
    </message>
    <message>
        <source>Export Sheet…</source>
        <translation>导出表格…</translation>
    </message>
    <message>
        <source>Export Sample Sheet</source>
        <translation>导出样本表</translation>
    </message>
</context>
<context>
    <name>spotcheck::FigureDialog</name>
    <message>
        <source>Journal, one column</source>
        <translation>期刊，单栏</translation>
    </message>
    <message>
        <source>Journal, two columns</source>
        <translation>期刊，双栏</translation>
    </message>
    <message>
        <source>Presentation slide</source>
        <translation>演示幻灯片</translation>
    </message>
    <message>
        <source>Sets the size, the resolution and the size of the text</source>
        <translation>设定尺寸、分辨率和字号</translation>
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
        <source>In PDF and SVG this is only for scans and clouds of dots. Text stays text.</source>
        <translation>在 PDF 和 SVG 中仅用于扫描图和点云。文字仍为文字。</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>Size of the text</source>
        <translation>字号</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Threshold lines</source>
        <translation>阈值线</translation>
    </message>
    <message>
        <source>How many of the strongest genes on the list are named</source>
        <translation>标注列表中多少个最强的基因</translation>
    </message>
    <message>
        <source>Names or IDs, with commas between them</source>
        <translation>名称或 ID，用英文逗号分隔</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Save Figure</source>
        <translation>保存图</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>For</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Width and height</source>
        <translation>宽度和高度</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>Name the top genes</source>
        <translation>标注最强的基因</translation>
    </message>
    <message>
        <source>Name these genes</source>
        <translation>标注这些基因</translation>
    </message>
    <message>
        <source>Not in this plot, or no room to name: %1</source>
        <translation>不在此图中或没有位置标注：%1</translation>
    </message>
    <message>
        <source>figure</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Save this plot as PDF, SVG or PNG</source>
        <translation>将此图保存为 PDF、SVG 或 PNG</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
</context>
<context>
    <name>spotcheck::FillFromNamesDialog</name>
    <message>
        <source>The part of the names that is used</source>
        <translation>所用的名称部分</translation>
    </message>
    <message>
        <source>A new heading, or a column to overwrite</source>
        <translation>新的列标题，或要覆盖的列</translation>
    </message>
    <message>
        <source>Fill from Names</source>
        <translation>从名称填充</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>取值数</translation>
    </message>
    <message>
        <source>Which are</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>Into the column</source>
        <translation>填入列</translation>
    </message>
    <message>
        <source>Type a heading, such as Group or Minutes.</source>
        <translation>请输入列标题，如 Group 或 Minutes。</translation>
    </message>
    <message>
        <source>The heading %1 is taken.</source>
        <translation>标题 %1 已被占用。</translation>
    </message>
</context>
<context>
    <name>spotcheck::FirstLook</name>
    <message>
        <source>The scan that is being measured</source>
        <translation>正在测量的扫描图像</translation>
    </message>
    <message>
        <source>%1: finding the grid…</source>
        <translation>%1：正在查找网格…</translation>
    </message>
    <message>
        <source>%1: measuring, with %2 spots found so far…</source>
        <translation>%1：正在测量，已找到 %2 个点…</translation>
    </message>
</context>
<context>
    <name>spotcheck::Gallery</name>
    <message>
        <source>Spots to label</source>
        <translation>待标注的点</translation>
    </message>
    <message>
        <source>The spots of this slide came from a table, so the model has not judged them.
A label keeps or excludes its spot, and trains nothing.</source>
        <translation>此玻片的点来自表格，因此模型未作评判。
标注只保留或排除该点，不用于训练。</translation>
    </message>
    <message>
        <source>No spots of this kind.</source>
        <translation>没有这类点。</translation>
    </message>
</context>
<context>
    <name>spotcheck::GeneActions</name>
    <message>
        <source>Mark as Known Positive</source>
        <translation>标为已知阳性</translation>
    </message>
    <message>
        <source>Mark as Known Negative</source>
        <translation>标为已知阴性</translation>
    </message>
    <message>
        <source>Mark as Not Known</source>
        <translation>标为未知</translation>
    </message>
    <message>
        <source>Copy IDs of Selected Genes</source>
        <translation>复制所选基因的 ID</translation>
    </message>
    <message>
        <source>Compare Filters…</source>
        <translation>比较筛选法…</translation>
    </message>
    <message>
        <source>Enrichment…</source>
        <translation>富集分析…</translation>
    </message>
    <message>
        <source>Copy IDs of Gene List</source>
        <translation>复制基因列表的 ID</translation>
    </message>
    <message>
        <source>Mark Known Genes</source>
        <translation>标记已知基因</translation>
    </message>
    <message>
        <source>IDs copied: %1</source>
        <translation>已复制的 ID：%1</translation>
    </message>
</context>
<context>
    <name>spotcheck::GeneMapView</name>
    <message>
        <source>Which genes are shown</source>
        <translation>显示哪些基因</translation>
    </message>
    <message>
        <source>The most genes that are shown. With few, all are named.</source>
        <translation>最多显示的基因数。基因较少时全部标注。</translation>
    </message>
    <message>
        <source>Centring shows how a gene differs between arrays. z-scores also divide by its SD, so that only the pattern counts.</source>
        <translation>中心化显示基因在阵列间的差异。z 值还除以其标准差，因此只体现模式。</translation>
    </message>
    <message>
        <source>Cluster the arrays</source>
        <translation>对阵列聚类</translation>
    </message>
    <message>
        <source>Listed genes</source>
        <translation>列表中的基因</translation>
    </message>
    <message>
        <source>Most variable genes</source>
        <translation>变异最大的基因</translation>
    </message>
    <message>
        <source>At most </source>
        <translation>最多 </translation>
    </message>
    <message>
        <source>Automatic scaling</source>
        <translation>自动缩放</translation>
    </message>
    <message>
        <source>Values as they are</source>
        <translation>原始数值</translation>
    </message>
    <message>
        <source>Centred on each gene</source>
        <translation>按基因中心化</translation>
    </message>
    <message>
        <source>z-scores</source>
        <translation>z 值</translation>
    </message>
    <message>
        <source>Complete linkage on Euclidean distances. Otherwise they are in the order of the sheet.</source>
        <translation>基于欧氏距离的完全连接法。否则按样本表的顺序排列。</translation>
    </message>
</context>
<context>
    <name>spotcheck::GeneModel</name>
    <message>
        <source>positive</source>
        <translation>阳性</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>阴性</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>FDR</source>
        <translation>FDR</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>已知</translation>
    </message>
    <message>
        <source>Spots</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Other channels</source>
        <translation>其他通道</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Change (log₂)</source>
        <translation>变化（log₂）</translation>
    </message>
</context>
<context>
    <name>spotcheck::GenePanel</name>
    <message>
        <source>Replicates</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Select a gene to see its replicates, and why it was or was not called.</source>
        <translation>选择一个基因，查看其重复以及入选或未入选的原因。</translation>
    </message>
    <message>
        <source>outlier, left out</source>
        <translation>离群值，已略去</translation>
    </message>
    <message>
        <source>%1, left out</source>
        <translation>%1，已略去</translation>
    </message>
    <message>
        <source>margin %1</source>
        <translation>裕度 %1</translation>
    </message>
    <message>
        <source>A %1</source>
        <translation>A %1</translation>
    </message>
    <message>
        <source>no signal</source>
        <translation>无信号</translation>
    </message>
    <message>
        <source>weight %1</source>
        <translation>权重 %1</translation>
    </message>
    <message>
        <source>log₂ ratio %1, floored</source>
        <translation>log₂ 比值 %1，已取下限</translation>
    </message>
    <message>
        <source>log₂ ratio %1</source>
        <translation>log₂ 比值 %1</translation>
    </message>
    <message>
        <source>These are the first %1 of its %2 spots; the profile has them all.</source>
        <translation>此处为其 %2 个点中的前 %1 个；表达谱中显示全部。</translation>
    </message>
</context>
<context>
    <name>spotcheck::GenesWorkspace</name>
    <message>
        <source>Search all genes</source>
        <translation>搜索全部基因</translation>
    </message>
    <message>
        <source>Show the genes of the spots that you selected together, in place of the list</source>
        <translation>显示您一起选中的点所属的基因，而不是列表</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>基因</translation>
    </message>
    <message>
        <source>%L1 picked</source>
        <translation>已选 %L1 个</translation>
    </message>
    <message>
        <source>%L1 listed</source>
        <translation>列出 %L1 个</translation>
    </message>
    <message>
        <source>Views of the genes</source>
        <translation>基因的视图</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热图</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>表达谱</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重叠</translation>
    </message>
    <message>
        <source>Further notes: %1. Rest the pointer here to read them.</source>
        <translation>另有 %1 条提示。将指针停在此处即可查看。</translation>
    </message>
    <message>
        <source>Choose…, above, builds a contrast from the sheet&apos;s columns.</source>
        <translation>可用上方的“选择…”根据样本表的列建立对比。</translation>
    </message>
</context>
<context>
    <name>spotcheck::GridActions</name>
    <message>
        <source>Edit Grid</source>
        <translation>编辑网格</translation>
    </message>
    <message>
        <source>Align to the Spots</source>
        <translation>对齐到点</translation>
    </message>
    <message>
        <source>Shift Block Left</source>
        <translation>区块左移</translation>
    </message>
    <message>
        <source>Shift Block Right</source>
        <translation>区块右移</translation>
    </message>
    <message>
        <source>Shift Block Up</source>
        <translation>区块上移</translation>
    </message>
    <message>
        <source>Shift Block Down</source>
        <translation>区块下移</translation>
    </message>
    <message>
        <source>Shift Block</source>
        <translation>平移区块</translation>
    </message>
    <message>
        <source>Larger Spot</source>
        <translation>增大点</translation>
    </message>
    <message>
        <source>Smaller Spot</source>
        <translation>缩小点</translation>
    </message>
    <message>
        <source>Next Doubtful Block</source>
        <translation>下一个存疑区块</translation>
    </message>
    <message>
        <source>Block Is Right</source>
        <translation>区块正确</translation>
    </message>
    <message>
        <source>Accept Block</source>
        <translation>确认区块</translation>
    </message>
    <message>
        <source>Draw Grid by Hand…</source>
        <translation>手动绘制网格…</translation>
    </message>
    <message>
        <source>Use This Grid on the Other Slides</source>
        <translation>将此网格用于其他玻片</translation>
    </message>
    <message>
        <source>Scan Settings…</source>
        <translation>扫描设置…</translation>
    </message>
    <message>
        <source>Measure Again</source>
        <translation>重新测量</translation>
    </message>
    <message>
        <source>Locate Moved Files…</source>
        <translation>查找已移动的文件…</translation>
    </message>
    <message>
        <source>Where Is %1 Now?</source>
        <translation>%1 现在在哪里？</translation>
    </message>
    <message>
        <source>Locate Moved Files</source>
        <translation>查找已移动的文件</translation>
    </message>
    <message>
        <source>Resize Spot</source>
        <translation>调整点的大小</translation>
    </message>
    <message>
        <source>Align Block</source>
        <translation>对齐区块</translation>
    </message>
    <message>
        <source>Align Spot</source>
        <translation>对齐点</translation>
    </message>
    <message>
        <source>Draw Grid by Hand</source>
        <translation>手动绘制网格</translation>
    </message>
    <message>
        <source>Block rows x block columns : spot rows x spot columns</source>
        <translation>区块行数 x 区块列数 : 点行数 x 点列数</translation>
    </message>
    <message>
        <source>Draw Grid</source>
        <translation>绘制网格</translation>
    </message>
    <message>
        <source>Scan Settings</source>
        <translation>扫描设置</translation>
    </message>
    <message>
        <source>There is no other scan in the project.</source>
        <translation>项目中没有其他扫描图。</translation>
    </message>
    <message>
        <source>Use Grid on Other Slides</source>
        <translation>将网格用于其他玻片</translation>
    </message>
    <message>
        <source>Compare Placements…</source>
        <translation>比较位置…</translation>
    </message>
    <message>
        <source>Choose Placement</source>
        <translation>选择位置</translation>
    </message>
    <message>
        <source>No block is doubtful.</source>
        <translation>没有可疑的区块。</translation>
    </message>
    <message>
        <source>No block of this slide is doubtful, but %1 has some.</source>
        <translation>此玻片没有可疑区块，但 %1 有。</translation>
    </message>
</context>
<context>
    <name>spotcheck::HistogramView</name>
    <message>
        <source>Contrast of %1</source>
        <translation>%1 的对比度</translation>
    </message>
    <message>
        <source>Drag the lines to set black and full brightness, or use the arrow keys</source>
        <translation>拖动竖线或用方向键设定黑色和最大亮度</translation>
    </message>
</context>
<context>
    <name>spotcheck::Inspector</name>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Foreground</source>
        <translation>前景</translation>
    </message>
    <message>
        <source>Pixel SD</source>
        <translation>像素标准差</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Saturated, %</source>
        <translation>饱和（%）</translation>
    </message>
    <message>
        <source>Net signal</source>
        <translation>净信号</translation>
    </message>
    <message>
        <source>95% from</source>
        <translation>95% 下限</translation>
    </message>
    <message>
        <source>95% to</source>
        <translation>95% 上限</translation>
    </message>
    <message>
        <source>saturated</source>
        <translation>饱和</translation>
    </message>
    <message>
        <source>Roundness</source>
        <translation>圆度</translation>
    </message>
    <message>
        <source>Offset, px</source>
        <translation>偏移（像素）</translation>
    </message>
    <message>
        <source>No one fault stands out.</source>
        <translation>没有哪个缺陷特别突出。</translation>
    </message>
    <message>
        <source>This spot: %1 = %2</source>
        <translation>此点：%1 = %2</translation>
    </message>
    <message>
        <source>A dye is lost in the background, so the ratio is a bound.</source>
        <translation>一种染料淹没在背景中，因此比值只是一个界限。</translation>
    </message>
    <message>
        <source>Its gene: %1 (spots: %2); call: %3</source>
        <translation>其基因：%1（点数：%2）；判定：%3</translation>
    </message>
    <message>
        <source>Click a spot on the slide, in a plot or in a table to inspect it.</source>
        <translation>点击玻片、图表或表格中的点以查看详情。</translation>
    </message>
    <message>
        <source>Working blind</source>
        <translation>盲法标注中</translation>
    </message>
    <message>
        <source>One of %1 selected spots.</source>
        <translation>所选 %1 个点之一。</translation>
    </message>
    <message>
        <source>P(good) = %1. %2</source>
        <translation>P(好) = %1。%2</translation>
    </message>
    <message>
        <source>Labelled “%1”</source>
        <translation>已标注为“%1”</translation>
    </message>
    <message>
        <source>Labelled “%1” by %2</source>
        <translation>由 %2 标注为“%1”</translation>
    </message>
    <message>
        <source>Sample: %1</source>
        <translation>样本：%1</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>标准误</translation>
    </message>
    <message>
        <source>Spots like this often stray from their replicates.</source>
        <translation>这类点常常偏离其重复。</translation>
    </message>
    <message>
        <source>Measured without a speck, which covers %1% of it.</source>
        <translation>测量时已去除覆盖其 %1% 的杂点。</translation>
    </message>
    <message>
        <source>It lies in the excluded region “%1”.</source>
        <translation>它位于已排除区域“%1”内。</translation>
    </message>
    <message>
        <source>Signal to noise</source>
        <translation>信噪比</translation>
    </message>
    <message>
        <source>No defects found.</source>
        <translation>未发现缺陷。</translation>
    </message>
    <message>
        <source>The model passes it, with doubts about %1.</source>
        <translation>模型判其合格，但对%1存疑。</translation>
    </message>
    <message>
        <source>The model faults its %1.</source>
        <translation>模型认为其%1不合格。</translation>
    </message>
    <message>
        <source>The label overrules the model, which gives P(good) = %1.</source>
        <translation>标注优先于模型，模型给出 P(好) = %1。</translation>
    </message>
    <message>
        <source>It is left out, since its block is doubtful.</source>
        <translation>其所在区块存疑，因此不纳入分析。</translation>
    </message>
</context>
<context>
    <name>spotcheck::JobIndicator</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>spotcheck::LabelActions</name>
    <message>
        <source>Clear Label</source>
        <translation>清除标注</translation>
    </message>
    <message>
        <source>Your Name…</source>
        <translation>您的姓名…</translation>
    </message>
    <message>
        <source>Your Name</source>
        <translation>您的姓名</translation>
    </message>
    <message>
        <source>New labels are recorded under:</source>
        <translation>新标注将记在此名下：</translation>
    </message>
    <message>
        <source>Work Blind</source>
        <translation>盲法标注</translation>
    </message>
    <message>
        <source>Exclude a Region?</source>
        <translation>排除一个区域？</translation>
    </message>
    <message>
        <source>These %1 spots lie side by side. If the damage is to that part of the slide, exclude it as a region. Labels would teach the model to reject spots that look like these everywhere.</source>
        <translation>这 %1 个点彼此相邻。如果是玻片的这一部分受损，请将其作为区域排除。标注会让模型在所有位置都剔除外观相似的点。</translation>
    </message>
    <message>
        <source>Exclude the Region</source>
        <translation>排除该区域</translation>
    </message>
    <message>
        <source>Label Each Spot</source>
        <translation>逐点标注</translation>
    </message>
</context>
<context>
    <name>spotcheck::LayoutDialog</name>
    <message>
        <source>Describe the Layout</source>
        <translation>描述布局</translation>
    </message>
    <message>
        <source>Paste cells from a spreadsheet: a map of the array or of one block, or a table with Well and Name, or with Row, Column and Name. Empty cells are unprinted.</source>
        <translation>粘贴电子表格中的单元格：整个阵列或单个区块的分布图，或含 Well 和 Name、或含 Row、Column 和 Name 的表。空单元格表示未点样。</translation>
    </message>
    <message>
        <source>One number for all blocks, or one for each, as in 3, 4, 3</source>
        <translation>所有区块用一个数，或每个区块一个数，如 3, 4, 3</translation>
    </message>
    <message>
        <source>Blocks down</source>
        <translation>纵向区块数</translation>
    </message>
    <message>
        <source>Rows in a block</source>
        <translation>区块内行数</translation>
    </message>
    <message>
        <source>Blocks across</source>
        <translation>横向区块数</translation>
    </message>
    <message>
        <source>Columns in a block</source>
        <translation>区块内列数</translation>
    </message>
    <message>
        <source>Gap between blocks</source>
        <translation>区块间隙</translation>
    </message>
    <message>
        <source>Roughly, in spot spacings. 0 is no gap</source>
        <translation>大致数值，以点间距计。0 表示无间隙</translation>
    </message>
    <message>
        <source>Names of the spots</source>
        <translation>点名称</translation>
    </message>
    <message>
        <source>Save as GAL…</source>
        <translation>另存为 GAL…</translation>
    </message>
    <message>
        <source>Blocks: %1. Positions: %2. Unprinted or negative: %3.</source>
        <translation>区块：%1。位置：%2。未点样或阴性：%3。</translation>
    </message>
    <message>
        <source>Save as GAL</source>
        <translation>另存为 GAL</translation>
    </message>
    <message>
        <source>GenePix array list</source>
        <translation>GenePix 阵列列表</translation>
    </message>
</context>
<context>
    <name>spotcheck::LearningCurvePlot</name>
    <message>
        <source>Cross-validated accuracy on all your labels, as the model learns from more of them. When it levels off, more labels will not help. Doubtful spots are the hardest, so the whole slide is judged better than this.</source>
        <translation>随着模型学习的标注增多，在您全部标注上的交叉验证准确率。曲线变平后，再加标注也无济于事。存疑的点最难判断，因此整张玻片的评判会好于此值。</translation>
    </message>
    <message>
        <source>Accuracy by labels</source>
        <translation>准确率随标注数的变化</translation>
    </message>
    <message>
        <source>Accuracy by labels: now %1%</source>
        <translation>准确率随标注数：现为 %1%</translation>
    </message>
</context>
<context>
    <name>spotcheck::ListLimitsBar</name>
    <message>
        <source>Called only</source>
        <translation>仅入选</translation>
    </message>
    <message>
        <source>Fold ≥ </source>
        <translation>倍数 ≥ </translation>
    </message>
    <message>
        <source>Any change</source>
        <translation>任意变化</translation>
    </message>
    <message>
        <source>FDR ≤ </source>
        <translation>FDR ≤ </translation>
    </message>
    <message>
        <source>Any FDR</source>
        <translation>任意 FDR</translation>
    </message>
    <message>
        <source>A ≥ </source>
        <translation>A ≥ </translation>
    </message>
    <message>
        <source>Any intensity</source>
        <translation>任意强度</translation>
    </message>
    <message>
        <source>Any quality</source>
        <translation>任意质量</translation>
    </message>
    <message>
        <source>Half its spots usable</source>
        <translation>半数点可用</translation>
    </message>
    <message>
        <source>All its spots usable</source>
        <translation>全部点可用</translation>
    </message>
    <message>
        <source>List only the genes that the filter calls</source>
        <translation>只列出筛选法判定入选的基因</translation>
    </message>
    <message>
        <source>The least fold change, up or down</source>
        <translation>最小变化倍数（上调或下调）</translation>
    </message>
    <message>
        <source>The highest FDR, for the filters that give one</source>
        <translation>最高 FDR（适用于给出 FDR 的筛选法）</translation>
    </message>
    <message>
        <source>The least mean log₂ intensity</source>
        <translation>最低平均 log₂ 强度</translation>
    </message>
    <message>
        <source>How many of a gene&apos;s spots must be neither bad nor outliers</source>
        <translation>基因须有多少点既非劣质点也非离群值</translation>
    </message>
</context>
<context>
    <name>spotcheck::MainWindow</name>
    <message>
        <source>Simulated data: these slides and genes were made by Spotcheck&apos;s simulator.</source>
        <translation>模拟数据：这些玻片和基因由 Spotcheck 的模拟器生成。</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>玻片</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审查</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>基因</translation>
    </message>
    <message>
        <source>The selected spot</source>
        <translation>所选的点</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open or Add Files…</source>
        <translation>打开或添加文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Add a &amp;Folder…</source>
        <translation>添加文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open &amp;Demo</source>
        <translation>打开演示(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Plan an Experiment…</source>
        <translation>规划实验(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Close Project</source>
        <translation>关闭项目(&amp;C)</translation>
    </message>
    <message>
        <source>Save the Slide as Shown…</source>
        <translation>按当前显示保存玻片…</translation>
    </message>
    <message>
        <source>Save the Left Plot…</source>
        <translation>保存左侧图表…</translation>
    </message>
    <message>
        <source>Save the Right Plot…</source>
        <translation>保存右侧图表…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Samples…</source>
        <translation>样本(&amp;S)…</translation>
    </message>
    <message>
        <source>Remove S&amp;lide</source>
        <translation>移除玻片(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>网格(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Label</source>
        <translation>标注(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Quality</source>
        <translation>质量(&amp;Q)</translation>
    </message>
    <message>
        <source>Ge&amp;nes</source>
        <translation>基因(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Previous Slide</source>
        <translation>上一张玻片</translation>
    </message>
    <message>
        <source>Next Slide</source>
        <translation>下一张玻片</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Commands…</source>
        <translation>命令(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Keys and Mouse</source>
        <translation>键盘和鼠标(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Spotcheck</source>
        <translation>关于 Spotcheck(&amp;A)</translation>
    </message>
    <message>
        <source>About Spotcheck</source>
        <translation>关于 Spotcheck</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Open Protein Array De&amp;mo</source>
        <translation>打开蛋白阵列演示(&amp;M)</translation>
    </message>
    <message>
        <source>Spotcheck %1 reviews microarray scans.
It is free software under the GNU General Public License, version 3 or later.</source>
        <translation>Spotcheck %1 用于审阅微阵列扫描图。
它是自由软件，遵循 GNU 通用公共许可证第 3 版或更高版本。</translation>
    </message>
    <message>
        <source>Open Sheet…</source>
        <translation>打开表格…</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Forget the Columns of Tables</source>
        <translation>忘记表格的列设置</translation>
    </message>
    <message>
        <source>Spots</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Not added: %1</source>
        <translation>未添加：%1</translation>
    </message>
</context>
<context>
    <name>spotcheck::ModelPanel</name>
    <message>
        <source>Pause retraining</source>
        <translation>暂停重新训练</translation>
    </message>
    <message>
        <source>The model&apos;s own</source>
        <translation>模型自带</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>均匀</translation>
    </message>
    <message>
        <source>Subjective</source>
        <translation>主观</translation>
    </message>
    <message>
        <source>From the labels</source>
        <translation>来自标注</translation>
    </message>
    <message>
        <source>P(good) &lt; </source>
        <translation>P(好) &lt; </translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>分类器</translation>
    </message>
    <message>
        <source>Prior</source>
        <translation>先验</translation>
    </message>
    <message>
        <source>Bad if</source>
        <translation>判差条件</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Choose Classifier</source>
        <translation>选择分类器</translation>
    </message>
    <message>
        <source>Set Prior</source>
        <translation>设置先验</translation>
    </message>
    <message>
        <source>Set Cut</source>
        <translation>设置阈值</translation>
    </message>
    <message>
        <source>Choose Labels</source>
        <translation>选择标注</translation>
    </message>
    <message>
        <source>Switch Feature</source>
        <translation>切换特征</translation>
    </message>
    <message>
        <source>Of the majority</source>
        <translation>多数意见</translation>
    </message>
    <message>
        <source>Unanimous</source>
        <translation>一致意见</translation>
    </message>
    <message>
        <source>Without a name</source>
        <translation>未署名</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>The model expects %1% of spots to be good</source>
        <translation>模型预计 %1% 的点为好点</translation>
    </message>
    <message>
        <source>No labels yet. Each one retrains the model.</source>
        <translation>还没有标注。每个标注都会重新训练模型。</translation>
    </message>
    <message>
        <source>Labels to learn from: %1</source>
        <translation>可供学习的标注：%1</translation>
    </message>
    <message>
        <source>Calls changed by the last step: %1</source>
        <translation>上一步改变的判定：%1</translation>
    </message>
</context>
<context>
    <name>spotcheck::NetworkView</name>
    <message>
        <source>● quality</source>
        <translation>● 质量</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>good</source>
        <translation>好</translation>
    </message>
    <message>
        <source>bad</source>
        <translation>差</translation>
    </message>
</context>
<context>
    <name>spotcheck::OverlapView</name>
    <message>
        <source>Click a bar to see its genes in the table.</source>
        <translation>点击条形可在表格中查看其基因。</translation>
    </message>
</context>
<context>
    <name>spotcheck::PcaView</name>
    <message>
        <source>The column of the sheet that colours the arrays</source>
        <translation>用于给阵列着色的样本表列</translation>
    </message>
    <message>
        <source>Principal components are the directions in which the arrays differ most. Replicates should lie together.</source>
        <translation>主成分是阵列间差异最大的方向。重复应彼此靠近。</translation>
    </message>
    <message>
        <source>PC%1 and PC%2</source>
        <translation>PC%1 和 PC%2</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Comparing the arrays…</source>
        <translation>正在比较阵列…</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>spotcheck::PlanDialog</name>
    <message>
        <source>Plan an Experiment</source>
        <translation>规划实验</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>条件数</translation>
    </message>
    <message>
        <source>Arrays</source>
        <translation>阵列数</translation>
    </message>
    <message>
        <source>Dyes</source>
        <translation>染料数</translation>
    </message>
    <message>
        <source>Samples of each</source>
        <translation>每个条件的样本数</translation>
    </message>
    <message>
        <source>As many as needed</source>
        <translation>按需</translation>
    </message>
    <message>
        <source>Biological samples of each condition. One that is used again is a technical replicate.</source>
        <translation>每个条件的生物学样本。再次使用的样本即为技术重复。</translation>
    </message>
    <message>
        <source>The variance between biological samples, over that between measurements of one</source>
        <translation>生物学样本间的方差与同一样本各次测量间方差之比</translation>
    </message>
    <message>
        <source>Variance ratio</source>
        <translation>方差比</translation>
    </message>
    <message>
        <source>A: the mean variance</source>
        <translation>A：平均方差</translation>
    </message>
    <message>
        <source>D: the joint variance</source>
        <translation>D：联合方差</translation>
    </message>
    <message>
        <source>E: the largest variance</source>
        <translation>E：最大方差</translation>
    </message>
    <message>
        <source>Make least</source>
        <translation>最小化</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>设计</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>方差</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>效率</translation>
    </message>
    <message>
        <source>Save Graph…</source>
        <translation>保存图示…</translation>
    </message>
    <message>
        <source>Save Targets File…</source>
        <translation>保存 targets 文件…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最优</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>环形</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参照</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Every design was tried.</source>
        <translation>已尝试所有设计。</translation>
    </message>
    <message>
        <source>The best that exchanges from several starts found.</source>
        <translation>从多个起点经交换搜索得到的最优设计。</translation>
    </message>
</context>
<context>
    <name>spotcheck::PlotPane</name>
    <message>
        <source>Raw</source>
        <translation>原始</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Oblique</source>
        <translation>斜视</translation>
    </message>
    <message>
        <source>Cy3 side</source>
        <translation>Cy3 侧</translation>
    </message>
    <message>
        <source>Cy5 side</source>
        <translation>Cy5 侧</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>对角</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>俯视</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Before normalisation</source>
        <translation>归一化之前</translation>
    </message>
    <message>
        <source>Point of view</source>
        <translation>视角</translation>
    </message>
    <message>
        <source>Only the noise: genes whose replicates differ in sign</source>
        <translation>仅噪声：各重复符号不一致的基因</translation>
    </message>
    <message>
        <source>The column or channel that is shown</source>
        <translation>所显示的列或通道</translation>
    </message>
</context>
<context>
    <name>spotcheck::ProfileView</name>
    <message>
        <source>The column of the sheet that runs across</source>
        <translation>横轴所用的样本表列</translation>
    </message>
    <message>
        <source>The column whose values each have a colour</source>
        <translation>每个取值各有一种颜色的列</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Each array</source>
        <translation>每个阵列</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Select a gene in the table or the heat map, or a spot anywhere.</source>
        <translation>请在表格或热图中选择基因，或在任意处选择一个点。</translation>
    </message>
</context>
<context>
    <name>spotcheck::ProjectActions</name>
    <message>
        <source>Which Dye?</source>
        <translation>哪种染料？</translation>
    </message>
    <message>
        <source>Nothing in %1 says which dye it starts with, and a wrong guess would invert every ratio.</source>
        <translation>%1 中没有说明它以哪种染料开始，猜错会使所有比值颠倒。</translation>
    </message>
    <message>
        <source>Cy3 (green, 532 nm)</source>
        <translation>Cy3（绿，532 nm）</translation>
    </message>
    <message>
        <source>Cy5 (red, 635 nm)</source>
        <translation>Cy5（红，635 nm）</translation>
    </message>
    <message>
        <source>Add a Folder of Slides</source>
        <translation>添加玻片文件夹</translation>
    </message>
    <message>
        <source>Use Model</source>
        <translation>使用模型</translation>
    </message>
    <message>
        <source>Mark Known Genes</source>
        <translation>标记已知基因</translation>
    </message>
    <message>
        <source>Set Spot Types</source>
        <translation>设置点的类型</translation>
    </message>
    <message>
        <source>Save Project As</source>
        <translation>项目另存为</translation>
    </message>
    <message>
        <source>experiment</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Spotcheck project</source>
        <translation>Spotcheck 项目</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>This work is not saved in a project. Save it?</source>
        <translation>这些工作尚未保存到项目中。要保存吗？</translation>
    </message>
    <message>
        <source>Remove Slide</source>
        <translation>移除玻片</translation>
    </message>
    <message>
        <source>Remove this slide, and its labels (%1) with it?</source>
        <translation>要移除此玻片及其标注（%1 个）吗？</translation>
    </message>
    <message>
        <source>These two files may be two one-colour slides, or the two dyes of one. If they are dyes, which is %1?</source>
        <translation>这两个文件可能是两张单色玻片，也可能是同一张玻片的两种染料。如果是染料，%1 是哪一种？</translation>
    </message>
    <message>
        <source>Two Slides</source>
        <translation>两张玻片</translation>
    </message>
    <message>
        <source>Open Sample Sheet</source>
        <translation>打开样本表</translation>
    </message>
    <message>
        <source>Project in Use</source>
        <translation>项目正在使用</translation>
    </message>
    <message>
        <source>%1 was opened on the computer %2, and was not closed. If it is still open there, each window would undo the other&apos;s work.</source>
        <translation>%1 曾在计算机 %2 上打开且未关闭。如果它仍在那里打开，两个窗口会互相覆盖对方的工作。</translation>
    </message>
    <message>
        <source>It Is Not Open There: Take Over</source>
        <translation>那里未打开：接管</translation>
    </message>
</context>
<context>
    <name>spotcheck::QualityActions</name>
    <message>
        <source>Compare Classifiers…</source>
        <translation>比较分类器…</translation>
    </message>
    <message>
        <source>Agreement Between Experts…</source>
        <translation>专家间的一致性…</translation>
    </message>
    <message>
        <source>Self-Self Check…</source>
        <translation>自身杂交检查…</translation>
    </message>
    <message>
        <source>Merge Labels from a Project…</source>
        <translation>从项目合并标注…</translation>
    </message>
    <message>
        <source>Merge This Slide&apos;s GenePix Flags…</source>
        <translation>合并此玻片的 GenePix 标记…</translation>
    </message>
    <message>
        <source>Pause Retraining</source>
        <translation>暂停重新训练</translation>
    </message>
    <message>
        <source>This slide has no ratios: include it in the analysis first.</source>
        <translation>此玻片没有比值：请先将它纳入分析。</translation>
    </message>
    <message>
        <source>Merge Labels from a Project</source>
        <translation>从项目合并标注</translation>
    </message>
    <message>
        <source>Projects (*.spotcheck)</source>
        <translation>项目 (*.spotcheck)</translation>
    </message>
    <message>
        <source>Merge This Slide&apos;s GenePix Flags</source>
        <translation>合并此玻片的 GenePix 标记</translation>
    </message>
    <message>
        <source>GenePix results (*.gpr *.GPR *.gz)</source>
        <translation>GenePix 结果 (*.gpr *.GPR *.gz)</translation>
    </message>
    <message>
        <source>Merge Labels</source>
        <translation>合并标注</translation>
    </message>
    <message>
        <source>Labels added: %1</source>
        <translation>已添加的标注：%1</translation>
    </message>
    <message>
        <source>That file has no new labels for these slides.</source>
        <translation>该文件没有这些玻片的新标注。</translation>
    </message>
    <message>
        <source>This check needs the ratio of two dyes, and this slide is read as intensities.</source>
        <translation>此检查需要两种染料的比值，而此玻片按强度读取。</translation>
    </message>
    <message>
        <source>Learn from Replicates</source>
        <translation>从重复中学习</translation>
    </message>
    <message>
        <source>Only Spotcheck&apos;s network learns from replicates, and this project starts from another model.</source>
        <translation>只有 Spotcheck 的网络能从重复中学习，而此项目使用的是另一个初始模型。</translation>
    </message>
    <message>
        <source>Spotcheck&apos;s network has learnt from %1 spots, of which %2 stray two-fold from their replicates. Your own labels still weigh more. Review shows how many calls have changed. Undo takes this back.</source>
        <translation>Spotcheck 的网络已从 %1 个点中学习，其中 %2 个与其重复相差两倍以上。您自己的标注仍有更高权重。“审查”页显示有多少判定发生了变化。可用撤销恢复。</translation>
    </message>
</context>
<context>
    <name>spotcheck::QualityTable</name>
    <message>
        <source>Agreement</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>The correlation of its intensities with the median of the other arrays</source>
        <translation>其强度与其他阵列中位数的相关性</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>The robust SD of its log₂ values about those of its replicates</source>
        <translation>其 log₂ 值相对于重复的稳健标准差</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Its weight in the tests, where 1 is usual</source>
        <translation>其在检验中的权重，通常为 1</translation>
    </message>
    <message>
        <source>Bad, %</source>
        <translation>坏点，%</translation>
    </message>
    <message>
        <source>Printed spots that are bad</source>
        <translation>已点样的坏点</translation>
    </message>
    <message>
        <source>No signal, %</source>
        <translation>无信号，%</translation>
    </message>
    <message>
        <source>Printed spots with no signal in any channel</source>
        <translation>在任何通道都无信号的已点样点</translation>
    </message>
    <message>
        <source>Dye lost, %</source>
        <translation>染料丢失，%</translation>
    </message>
    <message>
        <source>How many more spots are at the background in one dye than in the other</source>
        <translation>一种染料中处于背景水平的点比另一种多多少</translation>
    </message>
    <message>
        <source>Dye balance</source>
        <translation>染料平衡</translation>
    </message>
    <message>
        <source>log₂(Cy5/Cy3) of the median good spot, before normalisation</source>
        <translation>归一化前好点的 log₂(Cy5/Cy3) 中位数</translation>
    </message>
    <message>
        <source>Saturated, %</source>
        <translation>饱和（%）</translation>
    </message>
    <message>
        <source>Printed spots that are saturated</source>
        <translation>已点样的饱和点</translation>
    </message>
    <message>
        <source>Damaged, %</source>
        <translation>受损，%</translation>
    </message>
    <message>
        <source>Printed spots in damaged or excluded regions</source>
        <translation>位于受损或排除区域的已点样点</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>阵列</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>The quality of each array</source>
        <translation>每个阵列的质量</translation>
    </message>
</context>
<context>
    <name>spotcheck::RankSpacePlot</name>
    <message>
        <source>Rank space</source>
        <translation>秩空间</translation>
    </message>
    <message>
        <source>The rank space is for slides that compare the two samples directly.</source>
        <translation>秩空间只适用于直接比较这两个样本的玻片。</translation>
    </message>
</context>
<context>
    <name>spotcheck::RegionActions</name>
    <message>
        <source>Exclude Regions</source>
        <translation>排除区域</translation>
    </message>
    <message>
        <source>Name the Region…</source>
        <translation>命名区域…</translation>
    </message>
    <message>
        <source>Remove the Region</source>
        <translation>删除区域</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Draw regions whose spots are left out. They teach the model nothing (X)</source>
        <translation>绘制要排除的区域，其中的点不用于训练模型 (X)</translation>
    </message>
    <message>
        <source>Name the Region</source>
        <translation>命名区域</translation>
    </message>
    <message>
        <source>What is wrong there?</source>
        <translation>该处有什么问题？</translation>
    </message>
</context>
<context>
    <name>spotcheck::ReplicateStrip</name>
    <message>
        <source>Left out: far from its replicates</source>
        <translation>已略去：与其重复相差太远</translation>
    </message>
</context>
<context>
    <name>spotcheck::ResultsView</name>
    <message>
        <source>Analysing…</source>
        <translation>正在分析…</translation>
    </message>
</context>
<context>
    <name>spotcheck::ReviewWorkspace</name>
    <message>
        <source>Which spots are shown</source>
        <translation>显示哪些点</translation>
    </message>
    <message>
        <source>Most doubtful first</source>
        <translation>最存疑的在前</translation>
    </message>
    <message>
        <source>Called bad</source>
        <translation>判为差</translation>
    </message>
    <message>
        <source>Called good</source>
        <translation>判为好</translation>
    </message>
    <message>
        <source>Called faint</source>
        <translation>判为弱</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>已标注</translation>
    </message>
    <message>
        <source>Labelled against the model</source>
        <translation>标注与模型相反</translation>
    </message>
    <message>
        <source>Experts disagree</source>
        <translation>专家意见不一</translation>
    </message>
    <message>
        <source>Labelled only by others</source>
        <translation>仅由他人标注</translation>
    </message>
    <message>
        <source>Only spots that are bad for this reason</source>
        <translation>仅显示因此原因而差的点</translation>
    </message>
    <message>
        <source>Any reason</source>
        <translation>任意原因</translation>
    </message>
    <message>
        <source>Bad: %1</source>
        <translation>差：%1</translation>
    </message>
    <message>
        <source>Only spots in this block</source>
        <translation>仅显示此区块中的点</translation>
    </message>
    <message>
        <source>Block </source>
        <translation>区块 </translation>
    </message>
    <message>
        <source>All blocks</source>
        <translation>全部区块</translation>
    </message>
    <message>
        <source>Sort Again</source>
        <translation>重新排序</translation>
    </message>
    <message>
        <source>Start again from the top, in the order of the retrained model&apos;s doubts</source>
        <translation>按重新训练后模型的存疑程度从头开始</translation>
    </message>
    <message>
        <source>Keys 1 to 4 label and move on. Drag to take several spots.</source>
        <translation>按 1 至 4 键标注并前进。拖动可选取多个点。</translation>
    </message>
    <message>
        <source>Sort the Gallery Again</source>
        <translation>重新排序图库</translation>
    </message>
    <message>
        <source>Not yet labelled</source>
        <translation>尚未标注</translation>
    </message>
</context>
<context>
    <name>spotcheck::RivalsDialog</name>
    <message>
        <source>Move every doubtful block of this slide alike</source>
        <translation>同样移动此玻片的所有可疑区块</translation>
    </message>
    <message>
        <source>Where Does Block %1 Lie?</source>
        <translation>区块 %1 在哪里？</translation>
    </message>
    <message>
        <source>Press the number of the right placement, or click it. Rings mark the outer spots; orange ones should be dark.</source>
        <translation>按下正确位置的编号，或单击它。圆环标出外围点；橙色的应为暗点。</translation>
    </message>
    <message>
        <source>%1: %2 (%3% likely)</source>
        <translation>%1：%2（可能性 %3%）</translation>
    </message>
    <message>
        <source>%1 up</source>
        <translation>上移 %1</translation>
    </message>
    <message>
        <source>%1 down</source>
        <translation>下移 %1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>左移 %1</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>右移 %1</translation>
    </message>
    <message>
        <source>as it is</source>
        <translation>保持原样</translation>
    </message>
</context>
<context>
    <name>spotcheck::SamplesDialog</name>
    <message>
        <source>Add Slides</source>
        <translation>添加玻片</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>玻片</translation>
    </message>
    <message>
        <source>Sample in Cy3</source>
        <translation>Cy3 中的样本</translation>
    </message>
    <message>
        <source>Sample in Cy5</source>
        <translation>Cy5 中的样本</translation>
    </message>
    <message>
        <source>Scan set</source>
        <translation>扫描组</translation>
    </message>
    <message>
        <source>Optional. Rows with the same value are scans of one slide at different gains.</source>
        <translation>可选。值相同的行是同一张玻片在不同增益下的扫描。</translation>
    </message>
    <message>
        <source>Optional. Slides with the same value are technical replicates.</source>
        <translation>可选。值相同的玻片是技术重复。</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>玻片</translation>
    </message>
    <message>
        <source>Say which sample is in which dye. In a dye swap, the two names change places.</source>
        <translation>请说明各染料中是哪个样本。染料互换时，两个名称对调。</translation>
    </message>
    <message>
        <source>These are all scans of one slide, at different gains</source>
        <translation>这些都是同一张玻片在不同增益下的扫描</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>互换</translation>
    </message>
    <message>
        <source>Each dye needs a sample.</source>
        <translation>每种染料都需要一个样本。</translation>
    </message>
    <message>
        <source>The two channels are not a ratio: analyse each on its own, as for IgG and IgM</source>
        <translation>两个通道不构成比值：分别分析，如 IgG 和 IgM</translation>
    </message>
    <message>
        <source>Technical replicate of</source>
        <translation>技术重复所属</translation>
    </message>
    <message>
        <source>Samples are named afterwards, in the Experiment workspace.</source>
        <translation>样本稍后在“实验”工作区中命名。</translation>
    </message>
    <message>
        <source>Choose what to compare later, under Genes</source>
        <translation>稍后在“基因”中选择比较内容</translation>
    </message>
</context>
<context>
    <name>spotcheck::ScanSettingsDialog</name>
    <message>
        <source>For every slide, but for the counterstain</source>
        <translation>用于所有玻片（复染除外）</translation>
    </message>
    <message>
        <source>Scan Settings</source>
        <translation>扫描设置</translation>
    </message>
    <message>
        <source>Counterstain</source>
        <translation>复染</translation>
    </message>
    <message>
        <source>Optional: a scan of the printed DNA, such as with SYBR green</source>
        <translation>可选：点样 DNA 的扫描图，如 SYBR Green 染色</translation>
    </message>
    <message>
        <source>A new GAL, layout or way of reading the scan finds the grid again. Labels stay with their pixels.</source>
        <translation>更换 GAL、布局或读取方式会重新查找网格。标注仍留在原像素上。</translation>
    </message>
</context>
<context>
    <name>spotcheck::SetupForm</name>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Flipped left to right</source>
        <translation>左右翻转</translation>
    </message>
    <message>
        <source>Flipped top to bottom</source>
        <translation>上下翻转</translation>
    </message>
    <message>
        <source>Turned 90° clockwise</source>
        <translation>顺时针旋转 90°</translation>
    </message>
    <message>
        <source>Turned 180°</source>
        <translation>旋转 180°</translation>
    </message>
    <message>
        <source>Turned 270° clockwise</source>
        <translation>顺时针旋转 270°</translation>
    </message>
    <message>
        <source>Bright or dark spots, as found</source>
        <translation>自动识别亮点或暗点</translation>
    </message>
    <message>
        <source>Bright spots</source>
        <translation>亮点</translation>
    </message>
    <message>
        <source>Dark spots</source>
        <translation>暗点</translation>
    </message>
    <message>
        <source>Adaptive circle</source>
        <translation>自适应圆</translation>
    </message>
    <message>
        <source>Fixed circle</source>
        <translation>固定圆</translation>
    </message>
    <message>
        <source>By intensity</source>
        <translation>按强度</translation>
    </message>
    <message>
        <source>Mann-Whitney</source>
        <translation>Mann-Whitney</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>众数</translation>
    </message>
    <message>
        <source>GAL</source>
        <translation>GAL</translation>
    </message>
    <message>
        <source>Optional: the file that names the spots</source>
        <translation>可选：给各点命名的文件</translation>
    </message>
    <message>
        <source>Optional: block rows x columns : spot rows x columns, as in 4x4:19x21</source>
        <translation>可选：区块行 x 列 : 点行 x 列，如 4x4:19x21</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Read the scan</source>
        <translation>读取扫描图</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>The layout must be of the form 4x4:19x21.</source>
        <translation>布局必须是 4x4:19x21 的形式。</translation>
    </message>
    <message>
        <source>Flipped as found</source>
        <translation>自动判断翻转</translation>
    </message>
    <message>
        <source>Turned as found</source>
        <translation>自动判断旋转</translation>
    </message>
    <message>
        <source>Take the names on trust, without checking them against the slide</source>
        <translation>信任名称，不对照玻片检查</translation>
    </message>
    <message>
        <source>Describe…</source>
        <translation>描述…</translation>
    </message>
    <message>
        <source>Make a GAL from the blocks&apos; sizes and a plate map</source>
        <translation>根据区块大小和板图生成 GAL</translation>
    </message>
    <message>
        <source>Read the table</source>
        <translation>读取表格</translation>
    </message>
</context>
<context>
    <name>spotcheck::SheetActions</name>
    <message>
        <source>Add Column…</source>
        <translation>添加列…</translation>
    </message>
    <message>
        <source>Remove Column</source>
        <translation>删除列</translation>
    </message>
    <message>
        <source>An Array for Each Repeat</source>
        <translation>每个重复一个阵列</translation>
    </message>
    <message>
        <source>One Array for the Whole Slide</source>
        <translation>整张玻片一个阵列</translation>
    </message>
    <message>
        <source>Swap the Samples of Cy3 and Cy5</source>
        <translation>交换 Cy3 和 Cy5 的样本</translation>
    </message>
    <message>
        <source>Analyse Cy5 and Cy3 as a Ratio</source>
        <translation>将 Cy5 和 Cy3 作为比值分析</translation>
    </message>
    <message>
        <source>An Array for Each Block</source>
        <translation>每个区块一个阵列</translation>
    </message>
    <message>
        <source>Add an Array to This Slide</source>
        <translation>为此玻片添加阵列</translation>
    </message>
    <message>
        <source>Remove the Selected Arrays</source>
        <translation>删除所选阵列</translation>
    </message>
    <message>
        <source>Add Column</source>
        <translation>添加列</translation>
    </message>
    <message>
        <source>Its heading, such as Group, Patient or Batch:</source>
        <translation>列标题，如 Group、Patient 或 Batch：</translation>
    </message>
    <message>
        <source>The heading %1 is taken.</source>
        <translation>标题 %1 已被占用。</translation>
    </message>
    <message>
        <source>Divide into Arrays</source>
        <translation>划分为阵列</translation>
    </message>
    <message>
        <source>Join the Arrays</source>
        <translation>合并阵列</translation>
    </message>
    <message>
        <source>Add Array</source>
        <translation>添加阵列</translation>
    </message>
    <message>
        <source>Remove Arrays</source>
        <translation>删除阵列</translation>
    </message>
    <message>
        <source>Swap Samples</source>
        <translation>交换样本</translation>
    </message>
    <message>
        <source>Analyse as Ratios</source>
        <translation>按比值分析</translation>
    </message>
    <message>
        <source>Analyse as Intensities</source>
        <translation>按强度分析</translation>
    </message>
    <message>
        <source>Fill from Names…</source>
        <translation>从名称填充…</translation>
    </message>
    <message>
        <source>Fill a column from a part of the files&apos; or the folders&apos; names</source>
        <translation>用文件名或文件夹名的一部分填充一列</translation>
    </message>
    <message>
        <source>Sort by This Column, Rising</source>
        <translation>按此列升序排序</translation>
    </message>
    <message>
        <source>Sort by This Column, Falling</source>
        <translation>按此列降序排序</translation>
    </message>
    <message>
        <source>All rows have the same file, so its name cannot tell them apart.</source>
        <translation>所有行的文件相同，因此文件名无法区分它们。</translation>
    </message>
    <message>
        <source>Fill from Names</source>
        <translation>从名称填充</translation>
    </message>
    <message>
        <source>Sort the Sheet</source>
        <translation>样本表排序</translation>
    </message>
</context>
<context>
    <name>spotcheck::SheetModel</name>
    <message>
        <source>The clipboard has %1 rows, and there are only %2 from here down.</source>
        <translation>剪贴板有 %1 行，而从此处向下只有 %2 行。</translation>
    </message>
    <message>
        <source>The clipboard has %1 columns, and there are only %2 from here. Add columns first, or copy their headings too.</source>
        <translation>剪贴板有 %1 列，而从此处起只有 %2 列。请先添加列，或连同标题一起复制。</translation>
    </message>
    <message>
        <source>Rows that name their files are not pasted, since their order may differ. Save them as a sheet, and open that.</source>
        <translation>含文件名的行不会被粘贴，因为顺序可能不同。请将其保存为表格再打开。</translation>
    </message>
    <message>
        <source>Column %1 of the clipboard has no heading.</source>
        <translation>剪贴板的第 %1 列没有标题。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Edit Sheet</source>
        <translation>编辑表格</translation>
    </message>
</context>
<context>
    <name>spotcheck::SheetPage</name>
    <message>
        <source>The column that is shown on the slide</source>
        <translation>显示在玻片上的列</translation>
    </message>
    <message>
        <source>Enter gives this to the selected arrays</source>
        <translation>按回车键赋给所选阵列</translation>
    </message>
    <message>
        <source>Arrays</source>
        <translation>阵列数</translation>
    </message>
    <message>
        <source>Select arrays, type, Enter</source>
        <translation>选择阵列，输入，回车</translation>
    </message>
    <message>
        <source>Paste a Plate Map</source>
        <translation>粘贴板图</translation>
    </message>
    <message>
        <source>Fills this column from cells that lie as the arrays do, or from one line of them</source>
        <translation>用与阵列排列一致的单元格或一行单元格填充此列</translation>
    </message>
    <message>
        <source>The layout repeats %1 times. The repeats count as replicates of one sample.</source>
        <translation>布局重复 %1 次。各重复按同一样本的重复计。</translation>
    </message>
    <message>
        <source>The layout repeats %1 times, so each repeat is an array with a sample of its own.</source>
        <translation>布局重复 %1 次，因此每个重复是一个阵列，各有样本。</translation>
    </message>
    <message>
        <source>To compare groups, add a column such as Group and fill it in.</source>
        <translation>若要比较各组，请添加一列（如 Group）并填写。</translation>
    </message>
    <message>
        <source>Edit Sheet</source>
        <translation>编辑表格</translation>
    </message>
    <message>
        <source>Relabel as Suggested</source>
        <translation>按建议更正</translation>
    </message>
</context>
<context>
    <name>spotcheck::SheetView</name>
    <message>
        <source>Sample sheet</source>
        <translation>样本表</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Fill Down</source>
        <translation>向下填充</translation>
    </message>
    <message>
        <source>Clear Cells</source>
        <translation>清空单元格</translation>
    </message>
</context>
<context>
    <name>spotcheck::SlideCanvas</name>
    <message>
        <source>This slide came from a table, so it has no image.
See its spots under Plots and Genes.</source>
        <translation>此玻片来自表格，因此没有图像。
请在“图表”和“基因”中查看它的点。</translation>
    </message>
    <message>
        <source>Loading the scan…</source>
        <translation>正在加载扫描图…</translation>
    </message>
    <message>
        <source>%1

The slide&apos;s measurements and labels are safe in the project.</source>
        <translation>%1

该玻片的测量值和标注仍安全地保存在项目中。</translation>
    </message>
</context>
<context>
    <name>spotcheck::SlideList</name>
    <message>
        <source>Slides</source>
        <translation>玻片</translation>
    </message>
    <message>
        <source>No grid</source>
        <translation>无网格</translation>
    </message>
    <message>
        <source>%1
%2% bad</source>
        <translation>%1
%2% 为劣质点</translation>
    </message>
    <message>
        <source>, %1 scans</source>
        <translation>，%1 次扫描</translation>
    </message>
    <message>
        <source>The slide bears out the names of its spots.</source>
        <translation>玻片证实了其点的名称。</translation>
    </message>
    <message>
        <source>The names of its spots are not proven.</source>
        <translation>其点的名称未经证实。</translation>
    </message>
    <message>
        <source>Wrong samples?</source>
        <translation>样本有误？</translation>
    </message>
    <message>
        <source>Check the names</source>
        <translation>请检查名称</translation>
    </message>
    <message>
        <source>Check the grid</source>
        <translation>请检查网格</translation>
    </message>
    <message>
        <source>Words in a slide&apos;s name, its verdict or its row of the sheet</source>
        <translation>玻片名称、结论或其样本表行中的词</translation>
    </message>
    <message>
        <source>How the slides are grouped. A click on a heading folds it.</source>
        <translation>玻片的分组方式。点击标题可折叠。</translation>
    </message>
    <message>
        <source>Search slides</source>
        <translation>搜索玻片</translation>
    </message>
    <message>
        <source>Not grouped</source>
        <translation>不分组</translation>
    </message>
    <message>
        <source>By verdict</source>
        <translation>按结论</translation>
    </message>
    <message>
        <source>By folder</source>
        <translation>按文件夹</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>按 %1</translation>
    </message>
    <message>
        <source>%1: waiting…</source>
        <translation>%1：等待中…</translation>
    </message>
</context>
<context>
    <name>spotcheck::SlideNotice</name>
    <message>
        <source>This slide&apos;s scan has been moved or deleted.</source>
        <translation>此玻片的扫描图已被移动或删除。</translation>
    </message>
    <message>
        <source>This slide&apos;s scan has changed since it was measured.</source>
        <translation>此玻片的扫描图在测量后已被更改。</translation>
    </message>
</context>
<context>
    <name>spotcheck::SlideQueue</name>
    <message>
        <source>Compare the Slides</source>
        <translation>比较玻片</translation>
    </message>
</context>
<context>
    <name>spotcheck::SlideView</name>
    <message>
        <source>Slide</source>
        <translation>玻片</translation>
    </message>
</context>
<context>
    <name>spotcheck::SlideWorkspace</name>
    <message>
        <source>The other slide</source>
        <translation>另一张玻片</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom to Fit</source>
        <translation>缩放至适合</translation>
    </message>
    <message>
        <source>Fit</source>
        <comment>to the window</comment>
        <translation>适合</translation>
    </message>
    <message>
        <source>Show Grid</source>
        <translation>显示网格</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Show Quality Marks</source>
        <translation>显示质量标记</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Show Masks, Close Up</source>
        <translation>放大时显示掩膜</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>掩膜</translation>
    </message>
    <message>
        <source>Show Saturated Pixels</source>
        <translation>显示饱和像素</translation>
    </message>
    <message>
        <source>Which of the slide&apos;s scans is shown</source>
        <translation>显示该玻片的哪次扫描</translation>
    </message>
    <message>
        <source>Next Scan of This Slide</source>
        <translation>此玻片的下一次扫描</translation>
    </message>
    <message>
        <source>Contrast and Colours</source>
        <translation>对比度和颜色</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>对比度</translation>
    </message>
    <message>
        <source>Automatic Contrast</source>
        <translation>自动对比度</translation>
    </message>
    <message>
        <source>Two Slides Side by Side</source>
        <translation>并排显示两张玻片</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Show the Scan As</source>
        <translation>扫描图显示方式</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>比值</translation>
    </message>
    <message>
        <source>A gene&apos;s name or ID. Enter goes to its next spot.</source>
        <translation>基因的名称或 ID。按回车跳到它的下一个点。</translation>
    </message>
    <message>
        <source>Go to gene</source>
        <translation>转到基因</translation>
    </message>
    <message>
        <source>Go to Gene…</source>
        <translation>转到基因…</translation>
    </message>
    <message>
        <source>No spot on this slide has that name.</source>
        <translation>此玻片上没有叫这个名称的点。</translation>
    </message>
    <message>
        <source>Combined</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Overlay: each channel in its colour, which Contrast lets you choose. Ratio: Cy3 is blue, and Cy5 orange.</source>
        <translation>叠加：每个通道用各自的颜色，可在“对比度”中选择。比值：Cy3 为蓝色，Cy5 为橙色。</translation>
    </message>
    <message>
        <source>%1 in grey</source>
        <translation>%1 灰度</translation>
    </message>
    <message>
        <source>%1 in rainbow</source>
        <translation>%1 彩虹色</translation>
    </message>
</context>
<context>
    <name>spotcheck::SpotPictures</name>
    <message>
        <source>The outline is what was measured; dust that was left out is hatched. The dashed ellipse is where the fitted Gaussian falls to 1/e.</source>
        <translation>轮廓内是被测量的部分；被略去的灰尘以斜线表示。虚线椭圆是拟合的高斯函数降到 1/e 之处。</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>%1 fit</source>
        <translation>%1 拟合</translation>
    </message>
</context>
<context>
    <name>spotcheck::SpotPlot</name>
    <message>
        <source>This slide is left out of the analysis.</source>
        <translation>此玻片未纳入分析。</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>正在分析…</translation>
    </message>
    <message>
        <source>This spot: %1 = %2</source>
        <translation>此点：%1 = %2</translation>
    </message>
</context>
<context>
    <name>spotcheck::SpotTableModel</name>
    <message>
        <source>In a rule: %1</source>
        <translation>在规则中：%1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>区块</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>质量</translation>
    </message>
</context>
<context>
    <name>spotcheck::SpotsWorkspace</name>
    <message>
        <source>Conditions on any columns, joined by “and” or “or”</source>
        <translation>任意列的条件，用“and”或“or”连接</translation>
    </message>
    <message>
        <source>Leave These Out</source>
        <translation>排除这些点</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>例如：%1</translation>
    </message>
    <message>
        <source>Saves the rule with the project, and leaves out the spots that meet it on every slide. It teaches the model nothing.</source>
        <translation>将规则保存到项目，并在每张玻片上排除符合规则的点。不会用于训练模型。</translation>
    </message>
    <message>
        <source>Filter By</source>
        <translation>筛选依据</translation>
    </message>
    <message>
        <source>Spots</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Spots on this slide: %L1 of %L2.</source>
        <translation>此玻片上的点：%L1 / %L2。</translation>
    </message>
    <message>
        <source>Remove Rule</source>
        <translation>删除规则</translation>
    </message>
    <message>
        <source>Left out on every slide: %1</source>
        <translation>在每张玻片上排除：%1</translation>
    </message>
    <message>
        <source>Add Rule</source>
        <translation>添加规则</translation>
    </message>
    <message>
        <source>On all slides, it leaves out %L1 that are otherwise usable.</source>
        <translation>在所有玻片上，它会排除 %L1 个原本可用的点。</translation>
    </message>
</context>
<context>
    <name>spotcheck::Store</name>
    <message>
        <source>Your changes are still in this window. Use File &gt; Save As to keep them.</source>
        <translation>您的更改仍在此窗口中。请用“文件 &gt; 另存为”保存。</translation>
    </message>
    <message>
        <source>Your work goes on in a recovery file. Use File &gt; Save As to give it a name again.</source>
        <translation>您的工作将继续保存在恢复文件中。请用“文件 &gt; 另存为”重新命名。</translation>
    </message>
</context>
<context>
    <name>spotcheck::SweepDialog</name>
    <message>
        <source>Trying each filter…</source>
        <translation>正在尝试各筛选法…</translation>
    </message>
    <message>
        <source>Compare Filters</source>
        <translation>比较筛选法</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选法</translation>
    </message>
    <message>
        <source>Called</source>
        <translation>入选</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>检出</translation>
    </message>
    <message>
        <source>False</source>
        <translation>误判</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>Genes called</source>
        <translation>入选基因数</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>灵敏度</translation>
    </message>
    <message>
        <source>False calls</source>
        <translation>误判数</translation>
    </message>
    <message>
        <source>ROC</source>
        <translation>ROC</translation>
    </message>
    <message>
        <source>Needs known negatives</source>
        <translation>需要已知阴性</translation>
    </message>
    <message>
        <source>Needs known positives</source>
        <translation>需要已知阳性</translation>
    </message>
    <message>
        <source>Share of positives found</source>
        <translation>检出的阳性比例</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>基因</translation>
    </message>
    <message>
        <source>Share of negatives called</source>
        <translation>入选的阴性比例</translation>
    </message>
    <message>
        <source>Known positives: %1. The other %2 genes stand as negatives.</source>
        <translation>已知阳性：%1。其余 %2 个基因视为阴性。</translation>
    </message>
    <message>
        <source>Known positives: %1. Known negatives: %2.</source>
        <translation>已知阳性：%1。已知阴性：%2。</translation>
    </message>
    <message>
        <source>For sensitivity and false calls, mark known genes in the Genes menu, or drop a table with the headings ID and Truth on the main window.</source>
        <translation>要得到灵敏度和误判数，请在“基因”菜单中标记已知基因，或把含 ID 和 Truth 标题的表格拖到主窗口。</translation>
    </message>
    <message>
        <source>The table is at the present thresholds. Click a curve or a row to use that filter.</source>
        <translation>表格基于当前阈值。点击曲线或行即可使用该筛选法。</translation>
    </message>
    <message>
        <source>%1, with the cutoff</source>
        <translation>%1，含截止秩</translation>
    </message>
</context>
<context>
    <name>spotcheck::ThresholdControl</name>
    <message>
        <source>How many SDs of the noise a gene must lie beyond the noise&apos;s mean</source>
        <translation>基因须超出噪声均值多少个噪声标准差</translation>
    </message>
    <message>
        <source>The least log odds that a gene has changed</source>
        <translation>基因发生变化的最低对数几率</translation>
    </message>
    <message>
        <source>The least fold change</source>
        <translation>最小变化倍数</translation>
    </message>
    <message>
        <source>FDR</source>
        <translation>FDR</translation>
    </message>
    <message>
        <source>Margin (SDs of noise)</source>
        <translation>余量（噪声标准差）</translation>
    </message>
    <message>
        <source>B statistic</source>
        <translation>B 统计量</translation>
    </message>
    <message>
        <source>Fold change</source>
        <translation>倍数变化</translation>
    </message>
    <message>
        <source>The false discovery rate: the share of the listed genes that may be false</source>
        <translation>错误发现率：列表中可能为假的基因所占比例</translation>
    </message>
    <message>
        <source>Genes: %1 (%2 up, %3 down)</source>
        <translation>基因：%1（上调 %2，下调 %3）</translation>
    </message>
    <message>
        <source>Positives on all arrays: %1</source>
        <translation>所有阵列上的阳性：%1</translation>
    </message>
</context>
<context>
    <name>spotcheck::ViewChooser</name>
    <message>
        <source>The channel that is shown. Each is analysed on its own.</source>
        <translation>显示的通道。每个通道单独分析。</translation>
    </message>
    <message>
        <source>The array of this slide that is shown</source>
        <translation>此玻片上显示的阵列</translation>
    </message>
    <message>
        <source>Ratios</source>
        <translation>比值</translation>
    </message>
    <message>
        <source>The contrast that is shown</source>
        <translation>当前显示的对比</translation>
    </message>
</context>
<context>
    <name>spotcheck::WelcomePage</name>
    <message>
        <source>Drop your slides here</source>
        <translation>把玻片拖到这里</translation>
    </message>
    <message>
        <source>Scans with or without their GAL, tables from other programs,
a targets file, a whole folder, or a Spotcheck project.</source>
        <translation>扫描图（可带 GAL）、其他程序的表格、
targets 文件、整个文件夹或 Spotcheck 项目。</translation>
    </message>
    <message>
        <source>Open Files…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>最近的项目</translation>
    </message>
    <message>
        <source>Recover Unsaved Work of %1</source>
        <translation>恢复 %1 未保存的工作</translation>
    </message>
    <message>
        <source>Simulated Demo: Two-Colour Dye Swap</source>
        <translation>模拟演示：双色染料互换</translation>
    </message>
    <message>
        <source>Simulated Demo: Protein Arrays</source>
        <translation>模拟演示：蛋白阵列</translation>
    </message>
</context>
<context>
    <name>spotcheck::WellMap</name>
    <message>
        <source>The arrays on the slide</source>
        <translation>玻片上的阵列</translation>
    </message>
</context>
</TS>
