<?xml version="1.0" encoding="UTF-8" ?>
<!-- Three original texts, for demonstrations. Their key, sample.gold.key.txt, is model-labelled,
     and no reported accuracy comes from it. -->
<corpus lang="en" source="sample">
<text id="river">
<sentence id="river.s000">
<wf lemma="the" pos="DET">The</wf>
<instance id="river.s000.t000" lemma="river" pos="NOUN">river</instance>
<instance id="river.s000.t001" lemma="rise" pos="VERB">rises</instance>
<wf lemma="from" pos="ADP">from</wf>
<wf lemma="a" pos="DET">a</wf>
<instance id="river.s000.t002" lemma="spring" pos="NOUN">spring</instance>
<instance id="river.s000.t003" lemma="high" pos="ADV">high</instance>
<wf lemma="in" pos="ADP">in</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="river.s000.t004" lemma="hill" pos="NOUN">hills</instance>
<wf lemma="and" pos="CONJ">and</wf>
<instance id="river.s000.t005" lemma="run" pos="VERB">runs</instance>
<wf lemma="through" pos="ADP">through</wf>
<wf lemma="forty" pos="NUM">forty</wf>
<instance id="river.s000.t006" lemma="mile" pos="NOUN">miles</instance>
<wf lemma="of" pos="ADP">of</wf>
<instance id="river.s000.t007" lemma="farmland" pos="NOUN">farmland</instance>
<wf lemma="to" pos="PRT">to</wf>
<wf lemma="its" pos="PRON">its</wf>
<instance id="river.s000.t008" lemma="mouth" pos="NOUN">mouth</instance>
<wf lemma="." pos=".">.</wf>
</sentence>
<sentence id="river.s001">
<wf lemma="in" pos="ADP">In</wf>
<wf lemma="a" pos="DET">a</wf>
<instance id="river.s001.t000" lemma="dry" pos="ADJ">dry</instance>
<instance id="river.s001.t001" lemma="summer" pos="NOUN">summer</instance>
<wf lemma="the" pos="DET">the</wf>
<instance id="river.s001.t002" lemma="current" pos="NOUN">current</instance>
<wf lemma="be" pos="VERB">is</wf>
<wf lemma="so" pos="ADV">so</wf>
<instance id="river.s001.t003" lemma="weak" pos="ADJ">weak</instance>
<wf lemma="that" pos="ADP">that</wf>
<instance id="river.s001.t004" lemma="child" pos="NOUN">children</instance>
<instance id="river.s001.t005" lemma="wade" pos="VERB">wade</instance>
<wf lemma="across" pos="ADP">across</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="river.s001.t006" lemma="stony" pos="ADJ">stony</instance>
<instance id="river.s001.t007" lemma="bed" pos="NOUN">bed</instance>
<wf lemma="," pos=".">,</wf>
<wf lemma="and" pos="CONJ">and</wf>
<instance id="river.s001.t008" lemma="angler" pos="NOUN">anglers</instance>
<instance id="river.s001.t009" lemma="sit" pos="VERB">sit</instance>
<wf lemma="on" pos="ADP">on</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="river.s001.t010" lemma="bank" pos="NOUN">bank</instance>
<instance id="river.s001.t011" lemma="cast" pos="VERB">casting</instance>
<wf lemma="they" pos="PRON">their</wf>
<instance id="river.s001.t012" lemma="line" pos="NOUN">lines</instance>
<wf lemma="for" pos="ADP">for</wf>
<instance id="river.s001.t013" lemma="bass" pos="NOUN">bass</instance>
<wf lemma="." pos=".">.</wf>
</sentence>
<sentence id="river.s002">
<wf lemma="one" pos="NUM">One</wf>
<instance id="river.s002.t000" lemma="spring" pos="NOUN">spring</instance>
<wf lemma="a" pos="DET">a</wf>
<instance id="river.s002.t001" lemma="slow" pos="ADJ">slow</instance>
<instance id="river.s002.t002" lemma="front" pos="NOUN">front</instance>
<wf lemma="from" pos="ADP">from</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="river.s002.t003" lemma="west" pos="NOUN">west</instance>
<instance id="river.s002.t004" lemma="bring" pos="VERB">brought</instance>
<wf lemma="a" pos="DET">a</wf>
<instance id="river.s002.t005" lemma="week" pos="NOUN">week</instance>
<wf lemma="of" pos="ADP">of</wf>
<instance id="river.s002.t006" lemma="heavy" pos="ADJ">heavy</instance>
<instance id="river.s002.t007" lemma="rain" pos="NOUN">rain</instance>
<wf lemma="," pos=".">,</wf>
<wf lemma="which" pos="DET">which</wf>
<instance id="river.s002.t008" lemma="melt" pos="VERB">melted</instance>
<wf lemma="the" pos="DET">the</wf>
<instance id="river.s002.t009" lemma="snow" pos="NOUN">snow</instance>
<wf lemma="on" pos="ADP">on</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="river.s002.t010" lemma="upper" pos="ADJ">upper</instance>
<instance id="river.s002.t011" lemma="slope" pos="NOUN">slopes</instance>
<wf lemma="." pos=".">.</wf>
</sentence>
<sentence id="river.s003">
<wf lemma="every" pos="DET">Every</wf>
<instance id="river.s003.t000" lemma="branch" pos="NOUN">branch</instance>
<wf lemma="of" pos="ADP">of</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="river.s003.t001" lemma="river" pos="NOUN">river</instance>
<instance id="river.s003.t002" lemma="swell" pos="VERB">swelled</instance>
<wf lemma="," pos=".">,</wf>
<wf lemma="and" pos="CONJ">and</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="river.s003.t003" lemma="volume" pos="NOUN">volume</instance>
<wf lemma="of" pos="ADP">of</wf>
<instance id="river.s003.t004" lemma="water" pos="NOUN">water</instance>
<wf lemma="in" pos="ADP">in</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="river.s003.t005" lemma="main" pos="ADJ">main</instance>
<instance id="river.s003.t006" lemma="channel" pos="NOUN">channel</instance>
<instance id="river.s003.t007" lemma="double" pos="VERB">doubled</instance>
<instance id="river.s003.t008" lemma="overnight" pos="ADV">overnight</instance>
<wf lemma="." pos=".">.</wf>
</sentence>
<sentence id="river.s004">
<wf lemma="the" pos="DET">The</wf>
<instance id="river.s004.t000" lemma="flood" pos="NOUN">flood</instance>
<instance id="river.s004.t001" lemma="burst" pos="VERB">burst</instance>
<wf lemma="the" pos="DET">the</wf>
<instance id="river.s004.t002" lemma="embankment" pos="NOUN">embankment</instance>
<wf lemma="at" pos="ADP">at</wf>
<instance id="river.s004.t003" lemma="dawn" pos="NOUN">dawn</instance>
<wf lemma="," pos=".">,</wf>
<instance id="river.s004.t004" lemma="cover" pos="VERB">covered</instance>
<wf lemma="the" pos="DET">the</wf>
<instance id="river.s004.t005" lemma="field" pos="NOUN">fields</instance>
<wf lemma="and" pos="CONJ">and</wf>
<instance id="river.s004.t006" lemma="sweep_away" pos="VERB">swept away</instance>
<wf lemma="a" pos="DET">a</wf>
<instance id="river.s004.t007" lemma="wooden" pos="ADJ">wooden</instance>
<instance id="river.s004.t008" lemma="bridge" pos="NOUN">bridge</instance>
<wf lemma="." pos=".">.</wf>
</sentence>
<sentence id="river.s005">
<instance id="river.s005.t000" lemma="trunk" pos="NOUN">Trunks</instance>
<wf lemma="of" pos="ADP">of</wf>
<instance id="river.s005.t001" lemma="fallen" pos="ADJ">fallen</instance>
<instance id="river.s005.t002" lemma="tree" pos="NOUN">trees</instance>
<instance id="river.s005.t003" lemma="jam" pos="VERB">jammed</instance>
<wf lemma="the" pos="DET">the</wf>
<instance id="river.s005.t004" lemma="gate" pos="NOUN">gates</instance>
<wf lemma="of" pos="ADP">of</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="river.s005.t005" lemma="lock" pos="NOUN">lock</instance>
<wf lemma="," pos=".">,</wf>
<wf lemma="where" pos="ADV">where</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="river.s005.t006" lemma="canal" pos="NOUN">canal</instance>
<instance id="river.s005.t007" lemma="join" pos="VERB">joins</instance>
<wf lemma="the" pos="DET">the</wf>
<instance id="river.s005.t008" lemma="stream" pos="NOUN">stream</instance>
<wf lemma="." pos=".">.</wf>
</sentence>
<sentence id="river.s006">
<wf lemma="the" pos="DET">The</wf>
<instance id="river.s006.t000" lemma="villager" pos="NOUN">villagers</instance>
<instance id="river.s006.t001" lemma="drive" pos="VERB">drove</instance>
<wf lemma="they" pos="PRON">their</wf>
<instance id="river.s006.t002" lemma="stock" pos="NOUN">stock</instance>
<wf lemma="to" pos="PRT">to</wf>
<instance id="river.s006.t003" lemma="high" pos="ADJ">higher</instance>
<instance id="river.s006.t004" lemma="ground" pos="NOUN">ground</instance>
<wf lemma="and" pos="CONJ">and</wf>
<instance id="river.s006.t005" lemma="wait" pos="VERB">waited</instance>
<wf lemma="for" pos="ADP">for</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="river.s006.t006" lemma="level" pos="NOUN">level</instance>
<wf lemma="to" pos="PRT">to</wf>
<instance id="river.s006.t007" lemma="fall" pos="VERB">fall</instance>
<wf lemma="." pos=".">.</wf>
</sentence>
<sentence id="river.s007">
<wf lemma="for" pos="ADP">For</wf>
<wf lemma="three" pos="NUM">three</wf>
<instance id="river.s007.t000" lemma="day" pos="NOUN">days</instance>
<wf lemma="the" pos="DET">the</wf>
<instance id="river.s007.t001" lemma="only" pos="ADJ">only</instance>
<instance id="river.s007.t002" lemma="passage" pos="NOUN">passage</instance>
<wf lemma="between" pos="ADP">between</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="river.s007.t003" lemma="farm" pos="NOUN">farms</instance>
<wf lemma="be" pos="VERB">was</wf>
<wf lemma="by" pos="ADP">by</wf>
<instance id="river.s007.t004" lemma="boat" pos="NOUN">boat</instance>
<wf lemma="," pos=".">,</wf>
<wf lemma="and" pos="CONJ">and</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="river.s007.t005" lemma="school" pos="NOUN">school</instance>
<instance id="river.s007.t006" lemma="serve" pos="VERB">served</instance>
<wf lemma="as" pos="ADP">as</wf>
<wf lemma="a" pos="DET">a</wf>
<instance id="river.s007.t007" lemma="shelter" pos="NOUN">shelter</instance>
<wf lemma="." pos=".">.</wf>
</sentence>
<sentence id="river.s008">
<wf lemma="when" pos="ADV">When</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="river.s008.t000" lemma="water" pos="NOUN">water</instance>
<instance id="river.s008.t001" lemma="finally" pos="ADV">finally</instance>
<instance id="river.s008.t002" lemma="drain" pos="VERB">drained</instance>
<wf lemma="away" pos="ADV">away</wf>
<wf lemma="," pos=".">,</wf>
<wf lemma="it" pos="PRON">it</wf>
<instance id="river.s008.t003" lemma="leave" pos="VERB">left</instance>
<wf lemma="a" pos="DET">a</wf>
<instance id="river.s008.t004" lemma="thick" pos="ADJ">thick</instance>
<instance id="river.s008.t005" lemma="deposit" pos="NOUN">deposit</instance>
<wf lemma="of" pos="ADP">of</wf>
<instance id="river.s008.t006" lemma="mud" pos="NOUN">mud</instance>
<wf lemma="on" pos="ADP">on</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="river.s008.t007" lemma="plain" pos="NOUN">plain</instance>
<wf lemma="and" pos="CONJ">and</wf>
<wf lemma="a" pos="DET">a</wf>
<instance id="river.s008.t008" lemma="bar" pos="NOUN">bar</instance>
<wf lemma="of" pos="ADP">of</wf>
<instance id="river.s008.t009" lemma="gravel" pos="NOUN">gravel</instance>
<wf lemma="below" pos="ADP">below</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="river.s008.t010" lemma="bend" pos="NOUN">bend</instance>
<wf lemma="." pos=".">.</wf>
</sentence>
<sentence id="river.s009">
<wf lemma="by" pos="ADP">By</wf>
<instance id="river.s009.t000" lemma="midsummer" pos="NOUN">midsummer</instance>
<instance id="river.s009.t001" lemma="young" pos="ADJ">young</instance>
<instance id="river.s009.t002" lemma="plant" pos="NOUN">plants</instance>
<wf lemma="have" pos="VERB">had</wf>
<instance id="river.s009.t003" lemma="sprout" pos="VERB">sprouted</instance>
<wf lemma="in" pos="ADP">in</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="river.s009.t004" lemma="rich" pos="ADJ">rich</instance>
<instance id="river.s009.t005" lemma="soil" pos="NOUN">soil</instance>
<wf lemma="," pos=".">,</wf>
<wf lemma="and" pos="CONJ">and</wf>
<wf lemma="a" pos="DET">a</wf>
<instance id="river.s009.t006" lemma="pair" pos="NOUN">pair</instance>
<wf lemma="of" pos="ADP">of</wf>
<instance id="river.s009.t007" lemma="crane" pos="NOUN">cranes</instance>
<wf lemma="be" pos="VERB">was</wf>
<instance id="river.s009.t008" lemma="nest" pos="VERB">nesting</instance>
<wf lemma="among" pos="ADP">among</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="river.s009.t009" lemma="reed" pos="NOUN">reeds</instance>
<wf lemma="." pos=".">.</wf>
</sentence>
</text>
<text id="orchestra">
<sentence id="orchestra.s000">
<wf lemma="the" pos="DET">The</wf>
<instance id="orchestra.s000.t000" lemma="orchestra" pos="NOUN">orchestra</instance>
<instance id="orchestra.s000.t001" lemma="meet" pos="VERB">met</instance>
<wf lemma="in" pos="ADP">in</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="orchestra.s000.t002" lemma="empty" pos="ADJ">empty</instance>
<instance id="orchestra.s000.t003" lemma="hall" pos="NOUN">hall</instance>
<wf lemma="on" pos="ADP">on</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="orchestra.s000.t004" lemma="morning" pos="NOUN">morning</instance>
<wf lemma="of" pos="ADP">of</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="orchestra.s000.t005" lemma="concert" pos="NOUN">concert</instance>
<wf lemma="to" pos="PRT">to</wf>
<instance id="orchestra.s000.t006" lemma="rehearse" pos="VERB">rehearse</instance>
<wf lemma="a" pos="DET">a</wf>
<instance id="orchestra.s000.t007" lemma="new" pos="ADJ">new</instance>
<instance id="orchestra.s000.t008" lemma="symphony" pos="NOUN">symphony</instance>
<wf lemma="." pos=".">.</wf>
</sentence>
<sentence id="orchestra.s001">
<wf lemma="while" pos="ADP">While</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="orchestra.s001.t000" lemma="player" pos="NOUN">players</instance>
<instance id="orchestra.s001.t001" lemma="take" pos="VERB">took</instance>
<wf lemma="they" pos="PRON">their</wf>
<instance id="orchestra.s001.t002" lemma="seat" pos="NOUN">seats</instance>
<wf lemma="on" pos="ADP">on</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="orchestra.s001.t003" lemma="stage" pos="NOUN">stage</instance>
<wf lemma="," pos=".">,</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="orchestra.s001.t004" lemma="oboist" pos="NOUN">oboist</instance>
<instance id="orchestra.s001.t005" lemma="fit" pos="VERB">fitted</instance>
<wf lemma="a" pos="DET">a</wf>
<instance id="orchestra.s001.t006" lemma="fresh" pos="ADJ">fresh</instance>
<instance id="orchestra.s001.t007" lemma="reed" pos="NOUN">reed</instance>
<wf lemma="and" pos="CONJ">and</wf>
<instance id="orchestra.s001.t008" lemma="sound" pos="VERB">sounded</instance>
<wf lemma="a" pos="DET">a</wf>
<instance id="orchestra.s001.t009" lemma="note" pos="NOUN">note</instance>
<wf lemma="to" pos="PRT">to</wf>
<instance id="orchestra.s001.t010" lemma="give" pos="VERB">give</instance>
<wf lemma="they" pos="PRON">them</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="orchestra.s001.t011" lemma="pitch" pos="NOUN">pitch</instance>
<wf lemma="." pos=".">.</wf>
</sentence>
<sentence id="orchestra.s002">
<wf lemma="the" pos="DET">The</wf>
<instance id="orchestra.s002.t000" lemma="conductor" pos="NOUN">conductor</instance>
<instance id="orchestra.s002.t001" lemma="open" pos="VERB">opened</instance>
<wf lemma="she" pos="PRON">her</wf>
<instance id="orchestra.s002.t002" lemma="score" pos="NOUN">score</instance>
<wf lemma="," pos=".">,</wf>
<instance id="orchestra.s002.t003" lemma="raise" pos="VERB">raised</instance>
<wf lemma="she" pos="PRON">her</wf>
<instance id="orchestra.s002.t004" lemma="baton" pos="NOUN">baton</instance>
<wf lemma="and" pos="CONJ">and</wf>
<instance id="orchestra.s002.t005" lemma="begin" pos="VERB">began</instance>
<wf lemma="the" pos="DET">the</wf>
<instance id="orchestra.s002.t006" lemma="slow" pos="ADJ">slow</instance>
<instance id="orchestra.s002.t007" lemma="movement" pos="NOUN">movement</instance>
<wf lemma="." pos=".">.</wf>
</sentence>
<sentence id="orchestra.s003">
<wf lemma="the" pos="DET">The</wf>
<instance id="orchestra.s003.t000" lemma="bass" pos="NOUN">basses</instance>
<instance id="orchestra.s003.t001" lemma="carry" pos="VERB">carried</instance>
<wf lemma="the" pos="DET">the</wf>
<instance id="orchestra.s003.t002" lemma="theme" pos="NOUN">theme</instance>
<wf lemma="," pos=".">,</wf>
<wf lemma="and" pos="CONJ">and</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="orchestra.s003.t003" lemma="violin" pos="NOUN">violins</instance>
<instance id="orchestra.s003.t004" lemma="accompany" pos="VERB">accompanied</instance>
<wf lemma="they" pos="PRON">them</wf>
<wf lemma="with" pos="ADP">with</wf>
<wf lemma="a" pos="DET">a</wf>
<instance id="orchestra.s003.t005" lemma="rising" pos="ADJ">rising</instance>
<instance id="orchestra.s003.t006" lemma="scale" pos="NOUN">scale</instance>
<wf lemma="in" pos="ADP">in</wf>
<wf lemma="the" pos="DET">the</wf>
<wf lemma="same" pos="ADJ">same</wf>
<instance id="orchestra.s003.t007" lemma="key" pos="NOUN">key</instance>
<wf lemma="." pos=".">.</wf>
</sentence>
<sentence id="orchestra.s004">
<wf lemma="after" pos="ADP">After</wf>
<wf lemma="twelve" pos="NUM">twelve</wf>
<instance id="orchestra.s004.t000" lemma="bar" pos="NOUN">bars</instance>
<wf lemma="she" pos="PRON">she</wf>
<instance id="orchestra.s004.t001" lemma="stop" pos="VERB">stopped</instance>
<wf lemma="they" pos="PRON">them</wf>
<wf lemma="," pos=".">,</wf>
<wf lemma="because" pos="ADP">because</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="orchestra.s004.t002" lemma="horn" pos="NOUN">horns</instance>
<wf lemma="have" pos="VERB">had</wf>
<instance id="orchestra.s004.t003" lemma="enter" pos="VERB">entered</instance>
<wf lemma="a" pos="DET">a</wf>
<instance id="orchestra.s004.t004" lemma="beat" pos="NOUN">beat</instance>
<instance id="orchestra.s004.t005" lemma="late" pos="ADV">late</instance>
<wf lemma="." pos=".">.</wf>
</sentence>
<sentence id="orchestra.s005">
<wf lemma="she" pos="PRON">She</wf>
<instance id="orchestra.s005.t000" lemma="ask" pos="VERB">asked</instance>
<wf lemma="the" pos="DET">the</wf>
<instance id="orchestra.s005.t001" lemma="brass" pos="NOUN">brass</instance>
<wf lemma="to" pos="PRT">to</wf>
<instance id="orchestra.s005.t002" lemma="lower" pos="VERB">lower</instance>
<wf lemma="the" pos="DET">the</wf>
<instance id="orchestra.s005.t003" lemma="volume" pos="NOUN">volume</instance>
<wf lemma="," pos=".">,</wf>
<wf lemma="and" pos="CONJ">and</wf>
<instance id="orchestra.s005.t004" lemma="tell" pos="VERB">told</instance>
<wf lemma="the" pos="DET">the</wf>
<instance id="orchestra.s005.t005" lemma="string" pos="NOUN">strings</instance>
<wf lemma="to" pos="PRT">to</wf>
<instance id="orchestra.s005.t006" lemma="draw" pos="VERB">draw</instance>
<wf lemma="they" pos="PRON">their</wf>
<instance id="orchestra.s005.t007" lemma="bow" pos="NOUN">bows</instance>
<instance id="orchestra.s005.t008" lemma="lightly" pos="ADV">lightly</instance>
<wf lemma="," pos=".">,</wf>
<instance id="orchestra.s005.t009" lemma="close" pos="ADV">close</instance>
<wf lemma="to" pos="PRT">to</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="orchestra.s005.t010" lemma="bridge" pos="NOUN">bridge</instance>
<wf lemma="." pos=".">.</wf>
</sentence>
<sentence id="orchestra.s006">
<wf lemma="they" pos="PRON">They</wf>
<instance id="orchestra.s006.t000" lemma="play" pos="VERB">played</instance>
<wf lemma="the" pos="DET">the</wf>
<instance id="orchestra.s006.t001" lemma="passage" pos="NOUN">passage</instance>
<instance id="orchestra.s006.t002" lemma="again" pos="ADV">again</instance>
<wf lemma="," pos=".">,</wf>
<wf lemma="and" pos="CONJ">and</wf>
<wf lemma="this" pos="DET">this</wf>
<instance id="orchestra.s006.t003" lemma="time" pos="NOUN">time</instance>
<wf lemma="the" pos="DET">the</wf>
<instance id="orchestra.s006.t004" lemma="flute" pos="NOUN">flute</instance>
<wf lemma="&apos;s" pos="PRT">&apos;s</wf>
<instance id="orchestra.s006.t005" lemma="line" pos="NOUN">line</instance>
<instance id="orchestra.s006.t006" lemma="float" pos="VERB">floated</instance>
<instance id="orchestra.s006.t007" lemma="clearly" pos="ADV">clearly</instance>
<wf lemma="above" pos="ADP">above</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="orchestra.s006.t008" lemma="soft" pos="ADJ">soft</instance>
<instance id="orchestra.s006.t009" lemma="chord" pos="NOUN">chords</instance>
<wf lemma="of" pos="ADP">of</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="orchestra.s006.t010" lemma="organ" pos="NOUN">organ</instance>
<wf lemma="." pos=".">.</wf>
</sentence>
<sentence id="orchestra.s007">
<wf lemma="even" pos="ADV">Even</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="orchestra.s007.t000" lemma="drummer" pos="NOUN">drummer</instance>
<wf lemma="," pos=".">,</wf>
<wf lemma="who" pos="PRON">who</wf>
<wf lemma="have" pos="VERB">had</wf>
<wf lemma="be" pos="VERB">been</wf>
<instance id="orchestra.s007.t001" lemma="count" pos="VERB">counting</instance>
<instance id="orchestra.s007.t002" lemma="rest" pos="NOUN">rests</instance>
<wf lemma="for" pos="ADP">for</wf>
<wf lemma="ten" pos="NUM">ten</wf>
<instance id="orchestra.s007.t003" lemma="minute" pos="NOUN">minutes</instance>
<wf lemma="," pos=".">,</wf>
<instance id="orchestra.s007.t004" lemma="listen" pos="VERB">listened</instance>
<wf lemma="with" pos="ADP">with</wf>
<instance id="orchestra.s007.t005" lemma="interest" pos="NOUN">interest</instance>
<wf lemma="." pos=".">.</wf>
</sentence>
<sentence id="orchestra.s008">
<wf lemma="during" pos="ADP">During</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="orchestra.s008.t000" lemma="break" pos="NOUN">break</instance>
<wf lemma="the" pos="DET">the</wf>
<instance id="orchestra.s008.t001" lemma="musician" pos="NOUN">musicians</instance>
<instance id="orchestra.s008.t002" lemma="mark" pos="VERB">marked</instance>
<wf lemma="they" pos="PRON">their</wf>
<instance id="orchestra.s008.t003" lemma="part" pos="NOUN">parts</instance>
<wf lemma="in" pos="ADP">in</wf>
<instance id="orchestra.s008.t004" lemma="pencil" pos="NOUN">pencil</instance>
<wf lemma="and" pos="CONJ">and</wf>
<instance id="orchestra.s008.t005" lemma="argue" pos="VERB">argued</instance>
<wf lemma="about" pos="ADP">about</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="orchestra.s008.t006" lemma="tempo" pos="NOUN">tempo</instance>
<wf lemma="." pos=".">.</wf>
</sentence>
<sentence id="orchestra.s009">
<wf lemma="that" pos="DET">That</wf>
<instance id="orchestra.s009.t000" lemma="night" pos="NOUN">night</instance>
<wf lemma="they" pos="PRON">they</wf>
<instance id="orchestra.s009.t001" lemma="perform" pos="VERB">performed</instance>
<wf lemma="the" pos="DET">the</wf>
<instance id="orchestra.s009.t002" lemma="piece" pos="NOUN">piece</instance>
<wf lemma="to" pos="PRT">to</wf>
<wf lemma="a" pos="DET">a</wf>
<instance id="orchestra.s009.t003" lemma="full" pos="ADJ">full</instance>
<instance id="orchestra.s009.t004" lemma="house" pos="NOUN">house</instance>
<wf lemma="," pos=".">,</wf>
<wf lemma="and" pos="CONJ">and</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="orchestra.s009.t005" lemma="composer" pos="NOUN">composer</instance>
<wf lemma="be" pos="VERB">was</wf>
<instance id="orchestra.s009.t006" lemma="call" pos="VERB">called</instance>
<wf lemma="to" pos="PRT">to</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="orchestra.s009.t007" lemma="stage" pos="NOUN">stage</instance>
<wf lemma="for" pos="ADP">for</wf>
<wf lemma="a" pos="DET">a</wf>
<instance id="orchestra.s009.t008" lemma="bow" pos="NOUN">bow</instance>
<wf lemma="." pos=".">.</wf>
</sentence>
</text>
<text id="loan">
<sentence id="loan.s000">
<wf lemma="a" pos="DET">A</wf>
<instance id="loan.s000.t000" lemma="small" pos="ADJ">small</instance>
<instance id="loan.s000.t001" lemma="company" pos="NOUN">company</instance>
<wf lemma="that" pos="DET">that</wf>
<instance id="loan.s000.t002" lemma="make" pos="VERB">makes</instance>
<instance id="loan.s000.t003" lemma="steel" pos="NOUN">steel</instance>
<instance id="loan.s000.t004" lemma="spring" pos="NOUN">springs</instance>
<wf lemma="for" pos="ADP">for</wf>
<instance id="loan.s000.t005" lemma="lock" pos="NOUN">locks</instance>
<wf lemma="have" pos="VERB">had</wf>
<instance id="loan.s000.t006" lemma="win" pos="VERB">won</instance>
<wf lemma="the" pos="DET">the</wf>
<instance id="loan.s000.t007" lemma="large" pos="ADJ">largest</instance>
<instance id="loan.s000.t008" lemma="order" pos="NOUN">order</instance>
<wf lemma="in" pos="ADP">in</wf>
<wf lemma="its" pos="PRON">its</wf>
<instance id="loan.s000.t009" lemma="history" pos="NOUN">history</instance>
<wf lemma="." pos=".">.</wf>
</sentence>
<sentence id="loan.s001">
<wf lemma="to" pos="PRT">To</wf>
<instance id="loan.s001.t000" lemma="fill" pos="VERB">fill</instance>
<wf lemma="it" pos="PRON">it</wf>
<wf lemma="," pos=".">,</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="loan.s001.t001" lemma="owner" pos="NOUN">owner</instance>
<instance id="loan.s001.t002" lemma="need" pos="VERB">needed</instance>
<wf lemma="a" pos="DET">a</wf>
<instance id="loan.s001.t003" lemma="second" pos="ADJ">second</instance>
<instance id="loan.s001.t004" lemma="production_line" pos="NOUN">production line</instance>
<wf lemma="," pos=".">,</wf>
<wf lemma="a" pos="DET">a</wf>
<instance id="loan.s001.t005" lemma="big" pos="ADJ">bigger</instance>
<instance id="loan.s001.t006" lemma="press" pos="NOUN">press</instance>
<wf lemma="and" pos="CONJ">and</wf>
<wf lemma="a" pos="DET">a</wf>
<instance id="loan.s001.t007" lemma="crane" pos="NOUN">crane</instance>
<wf lemma="to" pos="PRT">to</wf>
<instance id="loan.s001.t008" lemma="lift" pos="VERB">lift</instance>
<wf lemma="the" pos="DET">the</wf>
<instance id="loan.s001.t009" lemma="heavy" pos="ADJ">heavy</instance>
<instance id="loan.s001.t010" lemma="coil" pos="NOUN">coils</instance>
<wf lemma="of" pos="ADP">of</wf>
<instance id="loan.s001.t011" lemma="wire" pos="NOUN">wire</instance>
<wf lemma="." pos=".">.</wf>
</sentence>
<sentence id="loan.s002">
<wf lemma="she" pos="PRON">She</wf>
<wf lemma="have" pos="VERB">had</wf>
<wf lemma="little" pos="ADJ">little</wf>
<instance id="loan.s002.t000" lemma="capital" pos="NOUN">capital</instance>
<wf lemma="and" pos="CONJ">and</wf>
<wf lemma="do" pos="VERB">did</wf>
<wf lemma="not" pos="ADV">not</wf>
<instance id="loan.s002.t001" lemma="want" pos="VERB">want</instance>
<wf lemma="to" pos="PRT">to</wf>
<instance id="loan.s002.t002" lemma="sell" pos="VERB">sell</instance>
<instance id="loan.s002.t003" lemma="stock" pos="NOUN">stock</instance>
<wf lemma="to" pos="PRT">to</wf>
<instance id="loan.s002.t004" lemma="investor" pos="NOUN">investors</instance>
<wf lemma="," pos=".">,</wf>
<wf lemma="so" pos="ADP">so</wf>
<wf lemma="she" pos="PRON">she</wf>
<instance id="loan.s002.t005" lemma="apply" pos="VERB">applied</instance>
<wf lemma="for" pos="ADP">for</wf>
<wf lemma="a" pos="DET">a</wf>
<instance id="loan.s002.t006" lemma="loan" pos="NOUN">loan</instance>
<wf lemma="at" pos="ADP">at</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="loan.s002.t007" lemma="local" pos="ADJ">local</instance>
<instance id="loan.s002.t008" lemma="branch" pos="NOUN">branch</instance>
<wf lemma="of" pos="ADP">of</wf>
<wf lemma="she" pos="PRON">her</wf>
<instance id="loan.s002.t009" lemma="bank" pos="NOUN">bank</instance>
<wf lemma="." pos=".">.</wf>
</sentence>
<sentence id="loan.s003">
<wf lemma="the" pos="DET">The</wf>
<instance id="loan.s003.t000" lemma="manager" pos="NOUN">manager</instance>
<instance id="loan.s003.t001" lemma="tour" pos="VERB">toured</instance>
<wf lemma="the" pos="DET">the</wf>
<instance id="loan.s003.t002" lemma="plant" pos="NOUN">plant</instance>
<wf lemma="," pos=".">,</wf>
<instance id="loan.s003.t003" lemma="examine" pos="VERB">examined</instance>
<wf lemma="the" pos="DET">the</wf>
<instance id="loan.s003.t004" lemma="book" pos="NOUN">books</instance>
<wf lemma="and" pos="CONJ">and</wf>
<instance id="loan.s003.t005" lemma="check" pos="VERB">checked</instance>
<wf lemma="the" pos="DET">the</wf>
<instance id="loan.s003.t006" lemma="figure" pos="NOUN">figures</instance>
<wf lemma="against" pos="ADP">against</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="loan.s003.t007" lemma="firm" pos="NOUN">firm</instance>
<wf lemma="&apos;s" pos="PRT">&apos;s</wf>
<instance id="loan.s003.t008" lemma="account" pos="NOUN">accounts</instance>
<wf lemma="." pos=".">.</wf>
</sentence>
<sentence id="loan.s004">
<wf lemma="its" pos="PRON">Its</wf>
<instance id="loan.s004.t000" lemma="margin" pos="NOUN">margins</instance>
<wf lemma="be" pos="VERB">were</wf>
<instance id="loan.s004.t001" lemma="thin" pos="ADJ">thin</instance>
<wf lemma="," pos=".">,</wf>
<wf lemma="but" pos="CONJ">but</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="loan.s004.t002" lemma="volume" pos="NOUN">volume</instance>
<wf lemma="of" pos="ADP">of</wf>
<instance id="loan.s004.t003" lemma="sale" pos="NOUN">sales</instance>
<wf lemma="be" pos="VERB">was</wf>
<instance id="loan.s004.t004" lemma="rise" pos="VERB">rising</instance>
<wf lemma="and" pos="CONJ">and</wf>
<wf lemma="it" pos="PRON">it</wf>
<wf lemma="have" pos="VERB">had</wf>
<instance id="loan.s004.t005" lemma="always" pos="ADV">always</instance>
<instance id="loan.s004.t006" lemma="pay" pos="VERB">paid</instance>
<wf lemma="its" pos="PRON">its</wf>
<instance id="loan.s004.t007" lemma="bill" pos="NOUN">bills</instance>
<instance id="loan.s004.t008" lemma="on_time" pos="ADV">on time</instance>
<wf lemma="." pos=".">.</wf>
</sentence>
<sentence id="loan.s005">
<wf lemma="the" pos="DET">The</wf>
<instance id="loan.s005.t000" lemma="bank" pos="NOUN">bank</instance>
<wf lemma="," pos=".">,</wf>
<wf lemma="which" pos="DET">which</wf>
<wf lemma="have" pos="VERB">had</wf>
<instance id="loan.s005.t001" lemma="plenty" pos="NOUN">plenty</instance>
<wf lemma="of" pos="ADP">of</wf>
<instance id="loan.s005.t002" lemma="deposit" pos="NOUN">deposits</instance>
<wf lemma="to" pos="PRT">to</wf>
<instance id="loan.s005.t003" lemma="lend" pos="VERB">lend</instance>
<wf lemma="," pos=".">,</wf>
<instance id="loan.s005.t004" lemma="agree" pos="VERB">agreed</instance>
<wf lemma="to" pos="PRT">to</wf>
<instance id="loan.s005.t005" lemma="advance" pos="VERB">advance</instance>
<wf lemma="the" pos="DET">the</wf>
<instance id="loan.s005.t006" lemma="money" pos="NOUN">money</instance>
<wf lemma="at" pos="ADP">at</wf>
<wf lemma="a" pos="DET">a</wf>
<instance id="loan.s005.t007" lemma="fixed" pos="ADJ">fixed</instance>
<instance id="loan.s005.t008" lemma="rate" pos="NOUN">rate</instance>
<wf lemma="," pos=".">,</wf>
<wf lemma="with" pos="ADP">with</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="loan.s005.t009" lemma="building" pos="NOUN">building</instance>
<wf lemma="as" pos="ADP">as</wf>
<instance id="loan.s005.t010" lemma="security" pos="NOUN">security</instance>
<wf lemma="." pos=".">.</wf>
</sentence>
<sentence id="loan.s006">
<wf lemma="the" pos="DET">The</wf>
<instance id="loan.s006.t000" lemma="owner" pos="NOUN">owner</instance>
<instance id="loan.s006.t001" lemma="read" pos="VERB">read</instance>
<wf lemma="the" pos="DET">the</wf>
<instance id="loan.s006.t002" lemma="term" pos="NOUN">terms</instance>
<instance id="loan.s006.t003" lemma="twice" pos="ADV">twice</instance>
<wf lemma="and" pos="CONJ">and</wf>
<instance id="loan.s006.t004" lemma="sign" pos="VERB">signed</instance>
<wf lemma="a" pos="DET">a</wf>
<instance id="loan.s006.t005" lemma="note" pos="NOUN">note</instance>
<instance id="loan.s006.t006" lemma="promise" pos="VERB">promising</instance>
<wf lemma="to" pos="PRT">to</wf>
<instance id="loan.s006.t007" lemma="repay" pos="VERB">repay</instance>
<wf lemma="the" pos="DET">the</wf>
<instance id="loan.s006.t008" lemma="principal" pos="NOUN">principal</instance>
<wf lemma="with" pos="ADP">with</wf>
<instance id="loan.s006.t009" lemma="interest" pos="NOUN">interest</instance>
<wf lemma="over" pos="ADP">over</wf>
<wf lemma="five" pos="NUM">five</wf>
<instance id="loan.s006.t010" lemma="year" pos="NOUN">years</instance>
<wf lemma="." pos=".">.</wf>
</sentence>
<sentence id="loan.s007">
<wf lemma="by" pos="ADP">By</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="loan.s007.t000" lemma="third" pos="ADJ">third</instance>
<instance id="loan.s007.t001" lemma="quarter" pos="NOUN">quarter</instance>
<wf lemma="the" pos="DET">the</wf>
<instance id="loan.s007.t002" lemma="machine" pos="NOUN">machines</instance>
<wf lemma="be" pos="VERB">were</wf>
<instance id="loan.s007.t003" lemma="run" pos="VERB">running</instance>
<wf lemma="in" pos="ADP">in</wf>
<wf lemma="two" pos="NUM">two</wf>
<instance id="loan.s007.t004" lemma="shift" pos="NOUN">shifts</instance>
<wf lemma="," pos=".">,</wf>
<wf lemma="and" pos="CONJ">and</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="loan.s007.t005" lemma="profit" pos="NOUN">profit</instance>
<instance id="loan.s007.t006" lemma="easily" pos="ADV">easily</instance>
<instance id="loan.s007.t007" lemma="cover" pos="VERB">covered</instance>
<wf lemma="the" pos="DET">the</wf>
<instance id="loan.s007.t008" lemma="monthly" pos="ADJ">monthly</instance>
<instance id="loan.s007.t009" lemma="payment" pos="NOUN">payments</instance>
<wf lemma="." pos=".">.</wf>
</sentence>
<sentence id="loan.s008">
<wf lemma="the" pos="DET">The</wf>
<instance id="loan.s008.t000" lemma="company" pos="NOUN">company</instance>
<instance id="loan.s008.t001" lemma="hire" pos="VERB">hired</instance>
<wf lemma="a" pos="DET">a</wf>
<wf lemma="dozen" pos="NUM">dozen</wf>
<instance id="loan.s008.t002" lemma="worker" pos="NOUN">workers</instance>
<wf lemma="," pos=".">,</wf>
<instance id="loan.s008.t003" lemma="cut" pos="VERB">cut</instance>
<wf lemma="its" pos="PRON">its</wf>
<instance id="loan.s008.t004" lemma="price" pos="NOUN">prices</instance>
<wf lemma="and" pos="CONJ">and</wf>
<instance id="loan.s008.t005" lemma="begin" pos="VERB">began</instance>
<wf lemma="to" pos="PRT">to</wf>
<instance id="loan.s008.t006" lemma="export" pos="VERB">export</instance>
<instance id="loan.s008.t007" lemma="part" pos="NOUN">parts</instance>
<wf lemma="on" pos="ADP">on</wf>
<wf lemma="a" pos="DET">a</wf>
<instance id="loan.s008.t008" lemma="modest" pos="ADJ">modest</instance>
<instance id="loan.s008.t009" lemma="scale" pos="NOUN">scale</instance>
<wf lemma="." pos=".">.</wf>
</sentence>
<sentence id="loan.s009">
<wf lemma="the" pos="DET">The</wf>
<instance id="loan.s009.t000" lemma="following" pos="ADJ">following</instance>
<instance id="loan.s009.t001" lemma="spring" pos="NOUN">spring</instance>
<wf lemma="it" pos="PRON">it</wf>
<instance id="loan.s009.t002" lemma="clear" pos="VERB">cleared</instance>
<wf lemma="the" pos="DET">the</wf>
<instance id="loan.s009.t003" lemma="balance" pos="NOUN">balance</instance>
<wf lemma="of" pos="ADP">of</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="loan.s009.t004" lemma="debt" pos="NOUN">debt</instance>
<wf lemma="," pos=".">,</wf>
<wf lemma="four" pos="NUM">four</wf>
<instance id="loan.s009.t005" lemma="year" pos="NOUN">years</instance>
<instance id="loan.s009.t006" lemma="early" pos="ADV">early</instance>
<wf lemma="." pos=".">.</wf>
</sentence>
</text>
</corpus>
