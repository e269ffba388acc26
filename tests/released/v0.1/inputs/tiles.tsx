<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="tiles" tilewidth="8" tileheight="8" tilecount="8" columns="4">
 <image source="tiles.png" width="32" height="16"/>
 <tile id="7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8">
    <polygon points="0,0 8,0 8,-8"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="0" type="solid"/>
 <tile id="1" type="ladder"/>
 <tile id="2" class="slope-right"/>
 <tile id="3" type="one-way"/>
 <tile id="4">
  <properties>
   <property name="damage" type="int" value="2"/>
   <property name="sound" type="class" propertytype="Sound">
    <properties>
     <property name="step" value="crunch"/>
    </properties>
   </property>
  </properties>
 </tile>
 <tile id="5" type="bat"/>
 <tile id="6" type="slope-low-right"/>
</tileset>
