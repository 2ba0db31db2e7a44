<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="snow" tilewidth="48" tileheight="48" tilecount="400" columns="16">
 <image source="../images/terrain-snow.png" width="768" height="1200"/>
</tileset>
