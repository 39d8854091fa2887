<tileset objectalignment="center"><tile id="0" type="mud"><properties><property name="cost" value="2"/></properties><objectgroup><object/></objectgroup></tile></tileset>
