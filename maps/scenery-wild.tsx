<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="scenery-wild" tilewidth="592" tileheight="486" tilecount="46" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="240" height="204" source="images/wild-acacia.png"/>
 </tile>
 <tile id="1" type="arrow">
  <properties>
   <property name="to" type="object" value="0"/>
  </properties>
  <image width="136" height="136" source="images/wild-arrow-orange.png"/>
 </tile>
 <tile id="2" type="arrow">
  <properties>
   <property name="to" type="object" value="0"/>
  </properties>
  <image width="136" height="136" source="images/wild-arrow-pink.png"/>
 </tile>
 <tile id="3" type="arrow">
  <properties>
   <property name="to" type="object" value="0"/>
  </properties>
  <image width="136" height="136" source="images/wild-arrow-teal.png"/>
 </tile>
 <tile id="4" type="arrow">
  <properties>
   <property name="to" type="object" value="0"/>
  </properties>
  <image width="136" height="136" source="images/wild-arrow-violet.png"/>
 </tile>
 <tile id="5">
  <image width="200" height="208" source="images/wild-banana-tree.png"/>
 </tile>
 <tile id="6">
  <image width="298" height="308" source="images/wild-baobab.png"/>
 </tile>
 <tile id="7">
  <image width="120" height="98" source="images/wild-bloom.png"/>
 </tile>
 <tile id="8">
  <image width="216" height="220" source="images/wild-bog-monster.png"/>
 </tile>
 <tile id="9">
  <image width="214" height="88" source="images/wild-bones.png"/>
 </tile>
 <tile id="10">
  <image width="462" height="248" source="images/wild-bridge.png"/>
 </tile>
 <tile id="11">
  <image width="252" height="260" source="images/wild-camel.png"/>
 </tile>
 <tile id="12">
  <image width="398" height="306" source="images/wild-camp.png"/>
 </tile>
 <tile id="13">
  <image width="204" height="142" source="images/wild-canoe.png"/>
 </tile>
 <tile id="14">
  <image width="306" height="154" source="images/wild-crocodile.png"/>
 </tile>
 <tile id="15">
  <image width="268" height="64" source="images/wild-dune.png"/>
 </tile>
 <tile id="16">
  <image width="318" height="302" source="images/wild-elephant.png"/>
 </tile>
 <tile id="17">
  <image width="200" height="182" source="images/wild-fennec.png"/>
 </tile>
 <tile id="18">
  <image width="128" height="98" source="images/wild-fern.png"/>
 </tile>
 <tile id="19">
  <image width="224" height="268" source="images/wild-flame-tree.png"/>
 </tile>
 <tile id="20">
  <image width="164" height="242" source="images/wild-flamingo.png"/>
 </tile>
 <tile id="21">
  <image width="204" height="364" source="images/wild-giraffe.png"/>
 </tile>
 <tile id="22">
  <image width="94" height="88" source="images/wild-grass.png"/>
 </tile>
 <tile id="23">
  <image width="248" height="218" source="images/wild-hippo.png"/>
 </tile>
 <tile id="24">
  <image width="268" height="368" source="images/wild-hut.png"/>
 </tile>
 <tile id="25">
  <image width="360" height="292" source="images/wild-lion.png"/>
 </tile>
 <tile id="26">
  <image width="160" height="130" source="images/wild-log.png"/>
 </tile>
 <tile id="27">
  <image width="164" height="178" source="images/wild-meerkats.png"/>
 </tile>
 <tile id="28">
  <image width="286" height="196" source="images/wild-mesa.png"/>
 </tile>
 <tile id="29">
  <image width="198" height="246" source="images/wild-monkey.png"/>
 </tile>
 <tile id="30">
  <image width="106" height="134" source="images/wild-mound.png"/>
 </tile>
 <tile id="31">
  <image width="82" height="178" source="images/wild-obelisk.png"/>
 </tile>
 <tile id="32">
  <image width="210" height="254" source="images/wild-ostrich.png"/>
 </tile>
 <tile id="33">
  <image width="444" height="254" source="images/wild-pyramids.png"/>
 </tile>
 <tile id="34">
  <image width="96" height="110" source="images/wild-reeds.png"/>
 </tile>
 <tile id="35" type="ruby">
  <image width="436" height="486" source="images/wild-ruby.png"/>
 </tile>
 <tile id="36">
  <image width="166" height="234" source="images/wild-snake.png"/>
 </tile>
 <tile id="37">
  <image width="384" height="328" source="images/wild-sphinx.png"/>
 </tile>
 <tile id="38">
  <image width="448" height="410" source="images/wild-temple.png"/>
 </tile>
 <tile id="39">
  <image width="200" height="212" source="images/wild-tiger.png"/>
 </tile>
 <tile id="40">
  <image width="214" height="136" source="images/wild-tortoise.png"/>
 </tile>
 <tile id="41">
  <image width="200" height="192" source="images/wild-toucan.png"/>
 </tile>
 <tile id="42">
  <image width="224" height="268" source="images/wild-tree.png"/>
 </tile>
 <tile id="43">
  <image width="592" height="318" source="images/wild-waterfall.png"/>
 </tile>
 <tile id="44">
  <image width="192" height="228" source="images/wild-willow.png"/>
 </tile>
 <tile id="45">
  <image width="186" height="222" source="images/wild-zebra.png"/>
 </tile>
</tileset>
