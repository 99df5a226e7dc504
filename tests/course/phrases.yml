# What the simulated students write: invented sentences, in which {a|b} is a choice, OWN a number
# from the student's report and SUM one that the student worked out.
# The thresholds for likeness were set on the "tuning" voice alone. "held out" only measures them.
en:
  short:
    - [Training error falls and test error rises., It will overfit., "Lower on training, higher on new points."]
    - [At the edges., "Near the ends, because of overfitting.", Between the last two points.]
    - [Nothing unexpected., The weights were huge., I did not expect the overfitting to be so bad.]
  stock:
    - This is the bias-variance trade-off.
    - The model fits the noise instead of the signal.
    - A model with more parameters can fit the training data better.
    - This is what is known as overfitting.
    - More data or regularisation would reduce the problem.
  tuning:
    - - "{I expect|My guess is that|Presumably|I think|Intuitively} the {training error|error on the training set|fit error|loss on the seen points} {keeps falling|goes down|shrinks|drops steadily|only decreases} {as the degree grows|with each added term|when we add parameters|for higher M|with flexibility}."
      - "{On new points|For unseen data|On the test set|Out of sample} {it should|the error will|it ought to|the loss may} {first improve|get better at first|fall for a while|dip} and {then get worse|later climb|rise again|finally blow up|then turn upward}."
      - "{With ten coefficients|At degree nine|Given enough freedom|Once M reaches N - 1} the {curve|polynomial|model|function} {can pass through|will hit|interpolates|runs exactly through} {every sample|all the dots|each observation|all ten targets}, {noise included|errors and all|however noisy|random part too}."
      - "{A straight line|A constant|A low degree|Too stiff a model} {cannot bend enough|is too rigid|misses the shape|fails} {for a sine|to follow the wave|on both sets|everywhere}, {so both errors start high|which is underfitting|hence large bias|whatever the weights}."
      - "{The reason is that|This is because|After all,|Note that} {noise|the random part|the disturbance|measurement error} {is different in|does not repeat in|is drawn afresh for|changes with} {every sample|the next data set|each experiment|future data}."
    - - "The {two curves|fits|polynomials|red lines} {differ most|part company|disagree most|are furthest apart} {near the ends|close to x = 0 and x = 1|in the outer intervals|at the right edge|at the boundary}, {where it swings wildly|with a big spike|by a wide margin|as the plot shows}."
      - "{My|The|Our} {test error|test RMS|held-out error} {reaches|is|ends up at|comes to} OWN {for the top degree|at M = 9|for the largest model|in the last panel}, {against|compared with|versus} OWN {at best|for the best one|at the minimum}."
      - "{There|In that region|At the border|Out there} {neighbours exist|points lie|data constrain it|it is pinned} {on one side only|from a single side|just inwards}, so {high powers|the large weights|the top terms|big coefficients} {dominate|take over|stop cancelling|run free}."
      - "{That is|This makes|So we get|I calculate} {a ratio of|a factor of|a change of|a gap of} {about|roughly|nearly} SUM, {or|and|with} SUM {per point|after squaring|relative to the noise|in the worst case}."
      - "{It resembles|This looks like|Compare|I was reminded of} {Runge's phenomenon|the Runge effect|what the lecture showed|the textbook figure} {for equally spaced nodes|on a uniform grid|with even spacing|in interpolation}."
    - - "{I was surprised|I did not expect|It was odd|What struck me was} that the {weights|coefficients|parameters|entries of w} {grow so large|reach thousands|alternate in sign|explode} {although the targets are small|for such a tame curve|so suddenly|after degree six}."
      - "{To test this|As a check|To be sure|For confirmation} I {would|could|plan to|might} {repeat the run|redo the fit|try again|rerun everything} with {other seeds|less noise|a hundred points|a penalty|random inputs} and {compare the tables|plot the spread|average the errors|see what stays}."
      - "{The best|The winning|The lowest|My smallest} {test error|score|RMS} was OWN, {hardly above|not far from|more than|close to} the {noise level|floor set by sigma|value I predicted|error of the cubic}."
      - "{Cross-validation|Leave-one-out|The validation curve} {chose|preferred|picked|suggested} a {simpler model|lower degree|different M} than {I would have|the test set did|seemed right}, {perhaps|probably|maybe} {because of the end points|from having so few data|by bad luck}."
  held out:
    - - "{Each extra|Every further|One more} {degree|basis function|power of x} {enlarges|widens|extends} the {family of curves|search space|set of candidates}, {so the minimum of E|hence the residual|and the sum of squares} {cannot go up|never increases|is at most what it was}."
      - "{Generalisation|Prediction|Performance on fresh x} is {another matter|a different story|not guaranteed|less kind}: {I picture|we should see|there will be|I predict} {a U shape|a valley|a sweet spot|a turning point} {around the cubic|somewhere in the middle|near three or four}."
      - "{It is like|Think of|Same as} {a student|someone|a pupil} {memorising|cramming|learning by heart} {past papers|the answers|the homework} {and failing|who then fails|but flunking} {the real exam|a new test|the final}."
      - "{Ten|So few|Only 10} {samples|measurements|examples} {say little|give little information|are not enough to tell} about {what happens between them|the gaps|the true function}, and {variance|wiggle|sensitivity} {grows|increases|gets out of hand} {quickly|with M|in a rich model}."
      - "{Eventually|In the limit|At some stage} {train|training} {loss|error|RMS} {hits|touches|becomes} zero, {which proves nothing|and that is a warning|but it means little|yet the model is useless}."
    - - "{Looking at|From|According to|In} {the figure|@fig-fits|the last plot} the {largest gap|main difference|worst deviation} {sits|appears|shows up|is found} {between the first two|between the final two|just inside the outermost} {samples|circles|data points}."
      - "{To catch|To get through|In order to meet} {one more|the remaining|an outlying} {noisy target|point|value} it {must|has to|is forced to} {overshoot|oscillate|bend sharply|take a detour} {elsewhere|where nothing holds it|next to it}."
      - "{Numerically|In figures|For my seed|Here}: OWN {before|for the simpler fit|at first} and OWN {after|for the flexible one|at the end}, {a difference of|apart by|i.e.} SUM."
      - "{The middle|The centre|The interior} {is fine|looks alike|hardly changes|stays calm} {since|as|because} {there are|it has} {constraints|observations|anchors} {to the left and right|on both sides|all around}."
      - "{The matrix|Phi|The design matrix|The normal equation} is {ill-conditioned|nearly singular|badly scaled}, {so tiny|and small|thus slight} {changes|errors|perturbations} in t {are amplified|get magnified|move w a lot}."
    - - "{Honestly|At first|Before the lab|Naively} I {assumed|believed|thought} {degree 2|a parabola|the quadratic} would {beat|improve on|do better than} {the line|degree 1}, {but the sine is odd about the centre|yet it gains almost nothing|but it does not}."
      - "{One experiment|A simple trial|My next step|A way to verify}: {shift|halve|stretch|double} the {interval|domain|noise|sample size} and {watch whether|check if|record how} the {effect|pattern|ranking} {survives|disappears|moves}."
      - "{Training|In-sample|Fitted} {error|RMS} {can be|was|fell} {below|under|smaller than} sigma, {which seemed impossible|which confused me|a puzzle} until I {counted degrees of freedom|reread the chapter|asked in the tutorial}."
      - "{Even|Already|Strangely} the {error|value|result} OWN {was|looked|felt} {higher|worse|larger} than {the picture suggests|in the book|my neighbour's}; {more test points|many repeats|error bars} {should settle it|would tell|might explain it}."
zh:
  short:
    - [训练误差减小，测试误差增大。, 会过拟合。, 训练误差变小，新数据上先降后升。]
    - [在两端。, 区间两端，因为过拟合。, 最后两个点之间。]
    - [没有意外。, 系数很大。, 没想到过拟合这么严重。]
  stock:
    - 这体现了偏差与方差的权衡。
    - 模型拟合了噪声而不是真实规律。
    - 参数越多，模型对训练数据的拟合能力越强。
    - 这就是所谓的过拟合现象。
    - 增加数据量或加入正则项可以缓解这一问题。
  tuning:
    - - "{我预计|我认为|直觉上|按理说|可以推测}{训练误差|训练集上的误差|拟合残差|已知点上的损失}{会随阶数升高|在参数增多时|随着 M 变大|每加一项就}{不断下降|越来越小|单调减少|持续降低}。"
      - "{对于新数据|在测试集上|换一批点|样本之外}，{误差|损失|预测偏差}{起初|一开始|先是}{有所改善|变小|下降一段}，{随后|之后|到后来}{反而变差|重新上升|急剧增大|掉头向上}。"
      - "{有十个系数时|到了九阶|自由度足够时|当 M 等于 N - 1 时}，{曲线|多项式|函数}{可以穿过|恰好经过|能够命中}{每个样本|全部数据点|所有观测值}，{连噪声也不放过|误差也被记住|不管噪声多大}。"
      - "{直线|常数|低阶模型|太简单的函数}{弯不过来|过于僵硬|抓不住形状|表达能力不足}，{两种误差都很高|属于欠拟合|偏差很大|怎么调权重都不行}。"
      - "{原因在于|这是因为|毕竟|注意}{噪声|随机扰动|测量误差}{在每次抽样中|在下一批数据里|在以后的实验中}{都不一样|不会重复|是重新产生的}。"
    - - "{两条曲线|两个拟合|二者}{在区间两端|在靠近 0 和 1 处|在最外侧的小区间|在右边界附近}{差别最大|相距最远|分歧最明显}，{出现剧烈摆动|有一个尖峰|图上看得很清楚}。"
      - "{我的|本次|这里的}{测试误差|测试 RMS}{在最高阶|在 M = 9 时|在最后一幅图中}{达到|为|升至} OWN，{而最好时|最低则|相比之下最优}{只有|是|约为} OWN。"
      - "{那里|边界处|这一带}{只有一侧有数据|仅受单边约束|缺少相邻的点}，{所以|于是|因此}{高次项|很大的系数|最高的几项}{占了主导|无法相互抵消|失去控制}。"
      - "{算下来|也就是|由此得到}{比值|倍数|差距}{约为|大致是|接近} SUM，{平方后|相对于噪声|最坏情况下}{为|是} SUM。"
      - "{这很像|这类似于|让我想到}{龙格现象|课上讲的例子|教材里的插图}，{节点等距时|均匀取点时|做插值时}{尤其明显|就会如此|经常出现}。"
    - - "{我没想到|令人意外的是|奇怪的是|最让我吃惊的是}{权重|系数|参数}{会变得这么大|达到成千上万|正负交替|突然爆炸}，{而目标值很小|曲线本身却很平缓|六阶以后尤甚}。"
      - "{为了验证|作为检验|为稳妥起见}，{我会|可以|打算}{换几个种子|减小噪声|取一百个点|加上惩罚项|随机取 x }{重新实验|再拟合一次|重跑一遍}，{比较两张表|画出波动范围|对误差取平均}。"
      - "{最好的|最低的|我得到的最小}{测试误差|RMS}是 OWN，{略高于|接近|超过了}{噪声水平|理论下限|我的预期|三阶的结果}。"
      - "{交叉验证|留一法|验证曲线}{选出的|偏好的|给出的}{阶数|模型}{比我想的低|与测试集不同|偏简单}，{也许|大概|可能}{是端点造成的|因为数据太少|只是运气不好}。"
  held out:
    - - "{每多一个|再增加一个|添上一个}{基函数|幂次|未知数}，{候选曲线的范围|搜索空间|假设集合}{就扩大一些|只增不减|包含了原来的}，{E 的最小值|残差平方和}{不可能回升|至多和原先一样|自然更低}。"
      - "{泛化|预测效果|推广能力}{是另一回事|却没有保证|则不然}，{应该会看到|大概呈现|我猜是}{U 形|一个谷底|一个转折点}，{位置在三阶左右|就在中间某处|约在三四阶}。"
      - "{好比|就像|如同}{学生|有人|考生}{死记硬背|背熟了|只会默写}{往年试卷|作业答案|例题}，{一到正式考试|遇到新题|期末时}{就不会了|便露馅|照样挂科}。"
      - "{十个|这么少的|区区几个}{样本|测量值|例子}{说明不了|难以确定|无法反映}{点与点之间的情况|真实函数|空隙里的走势}，{方差|抖动|敏感程度}{很快变大|随之失控|迅速增长}。"
      - "{最终|到某一步|极端情况下}训练{损失|误差}{等于|降为|几乎是}零，{但这说明不了什么|这反倒是警告|模型却毫无用处}。"
    - - "{从图上看|观察 [@fig-fits] |看最后一张图}，{最大的偏离|主要区别|最糟的地方}{位于|出现在|集中在}{头两个|末尾两个|最靠外的两个}{样本|圆圈|数据点}之间。"
      - "{为了照顾|为了穿过|为了迁就}{剩下的|多出来的|某个偏离的}{带噪点|目标值|观测}，它{只好|不得不|被迫}{在旁边冲过头|来回振荡|急转弯|绕一个大圈}。"
      - "{具体数值|就我的种子而言|用数字说}：{之前|简单模型|起先}是 OWN，{之后|复杂模型|最后}是 OWN，{相差|差了|二者之差为} SUM。"
      - "{中间部分|区间内部|中段}{基本一致|变化不大|比较平稳}，{因为|由于}{左右都有|两边都有|四周都是}{约束|观测点|支撑}。"
      - "{设计矩阵|正规方程|范德蒙德矩阵}{是病态的|接近奇异|条件数很大}，t 的{微小变化|一点误差|轻微扰动}{都会被放大|就让 w 大变|影响很大}。"
    - - "{说实话|起初|做实验前}我{以为|觉得|相信}{二阶|抛物线|二次函数}会{胜过|明显好于|强于}{直线|一阶}，{但正弦关于中点是奇对称的|结果几乎没有提高|事实并非如此}。"
      - "{一个简单的办法|下一步|验证方案}是把{区间|定义域|噪声|样本量}{平移|减半|加倍|拉长}，{看看|检查|记录}{这种效应|该规律|排名}{是否还在|会不会消失|如何变化}。"
      - "{训练|样本内|拟合}误差{居然|竟然|可以}{低于|小于}噪声的标准差，{让我很困惑|看似不可能}，{数了自由度|重读教材|请教助教}{才明白|之后才想通}。"
      - "{就连|即使是}OWN 这个{误差|结果}也{比图上看起来的大|比书上的高|不如预想}，{多取测试点|多次重复|画出误差棒}{应该能说明问题|就能判断|或许可以解释}。"
