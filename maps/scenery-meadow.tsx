<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="scenery-meadow" tilewidth="448" tileheight="490" tilecount="31" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="arrow">
  <properties>
   <property name="to" type="object" value="0"/>
  </properties>
  <image width="136" height="136" source="images/meadow-arrow-orange.png"/>
 </tile>
 <tile id="1" type="arrow">
  <properties>
   <property name="to" type="object" value="0"/>
  </properties>
  <image width="136" height="136" source="images/meadow-arrow-pink.png"/>
 </tile>
 <tile id="2">
  <image width="448" height="438" source="images/meadow-barn.png"/>
 </tile>
 <tile id="3">
  <image width="202" height="282" source="images/meadow-bear.png"/>
 </tile>
 <tile id="4">
  <image width="372" height="272" source="images/meadow-bridge.png"/>
 </tile>
 <tile id="5">
  <image width="60" height="50" source="images/meadow-butterfly.png"/>
 </tile>
 <tile id="6">
  <image width="84" height="62" source="images/meadow-cabbage.png"/>
 </tile>
 <tile id="7">
  <image width="128" height="60" source="images/meadow-carrots.png"/>
 </tile>
 <tile id="8">
  <image width="304" height="270" source="images/meadow-cottage.png"/>
 </tile>
 <tile id="9">
  <image width="270" height="242" source="images/meadow-cow.png"/>
 </tile>
 <tile id="10">
  <image width="316" height="150" source="images/meadow-ducks.png"/>
 </tile>
 <tile id="11">
  <image width="176" height="78" source="images/meadow-fence.png"/>
 </tile>
 <tile id="12">
  <image width="136" height="136" source="images/meadow-frog.png"/>
 </tile>
 <tile id="13">
  <image width="170" height="164" source="images/meadow-haystack.png"/>
 </tile>
 <tile id="14">
  <image width="196" height="90" source="images/meadow-hedge.png"/>
 </tile>
 <tile id="15">
  <image width="184" height="196" source="images/meadow-hen.png"/>
 </tile>
 <tile id="16">
  <image width="118" height="140" source="images/meadow-hive.png"/>
 </tile>
 <tile id="17">
  <image width="122" height="188" source="images/meadow-mole.png"/>
 </tile>
 <tile id="18">
  <image width="388" height="168" source="images/meadow-patch.png"/>
 </tile>
 <tile id="19">
  <image width="244" height="254" source="images/meadow-pig.png"/>
 </tile>
 <tile id="20">
  <image width="152" height="84" source="images/meadow-pumpkins.png"/>
 </tile>
 <tile id="21">
  <image width="226" height="214" source="images/meadow-rabbit.png"/>
 </tile>
 <tile id="22">
  <image width="80" height="108" source="images/meadow-reeds.png"/>
 </tile>
 <tile id="23" type="ruby">
  <image width="384" height="460" source="images/meadow-ruby.png"/>
 </tile>
 <tile id="24">
  <image width="254" height="320" source="images/meadow-scarecrow.png"/>
 </tile>
 <tile id="25">
  <image width="158" height="166" source="images/meadow-sunflowers.png"/>
 </tile>
 <tile id="26">
  <image width="244" height="230" source="images/meadow-tractor.png"/>
 </tile>
 <tile id="27">
  <image width="92" height="76" source="images/meadow-tulips.png"/>
 </tile>
 <tile id="28">
  <image width="150" height="190" source="images/meadow-well.png"/>
 </tile>
 <tile id="29">
  <image width="92" height="106" source="images/meadow-wheat.png"/>
 </tile>
 <tile id="30">
  <image width="416" height="490" source="images/meadow-windmill.png"/>
 </tile>
</tileset>
