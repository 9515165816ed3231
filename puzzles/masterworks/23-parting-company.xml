<!-- A ball turns violet twice as far as red, so once they have parted, violet must make a whole turn while red
     makes none. -->
<!-- Foothold: The first and last balls stand by the laser and the target. Between them red has one path, on the far
     side of two more.
     Lure: Six balls take violet round through the clear target and home, and all looks done. But red flies off, and
     one more ball only sends it straight past the target. -->
<puzzle format="1" id="parting-company" title="Parting Company" width="32" height="18" requires="dispersion double-duty" intro="These balls turn violet twice as far as red." nudge="The last ball must undo what the first one did. See red home first, and count what is left for violet.">
  <sockets id="board" points="
    6.55,14.45596004384 12.85,14.45596004384 19.15,14.45596004384
    9.7,12.63730669589 16,12.63730669589 22.3,12.63730669589
    6.55,10.81865334795 12.85,10.81865334795 19.15,10.81865334795 25.45,10.81865334795
    9.7,9 16,9 22.3,9
    6.55,7.18134665205 12.85,7.18134665205 19.15,7.18134665205 25.45,7.18134665205
    9.7,5.36269330411 16,5.36269330411 22.3,5.36269330411
    6.55,3.54403995616 12.85,3.54403995616 19.15,3.54403995616"/>
  <laser x="5.64067332603" y="16.5" angle="270" color="red violet"/>
  <target x="5.64" y="1.5" radius="0.5" needs="red violet"/>
  <target x="11.06" y="7.2" radius="0.45" needs="violet" clear="true"/>
  <wall x="1.75" y="9" width="3.5" height="18"/>
  <wall x="30.25" y="9" width="3.5" height="18"/>
  <wall x="27" y="1.75" width="3" height="3.5"/>
  <wall x="27" y="16.25" width="3" height="3.5"/>
  <wall x="17.75" y="0.75" width="15.5" height="1.5"/>
  <wall x="17.75" y="17.25" width="15.5" height="1.5"/>
  <tray>
    <ball id="ball-1" radius="1.05" index="1.46528538642" dispersion="0.14513049217" sockets="board"/>
    <ball id="ball-2" radius="1.05" index="1.46528538642" dispersion="0.14513049217" sockets="board"/>
    <ball id="ball-3" radius="1.05" index="1.46528538642" dispersion="0.14513049217" sockets="board"/>
    <ball id="ball-4" radius="1.05" index="1.46528538642" dispersion="0.14513049217" sockets="board"/>
    <ball id="ball-5" radius="1.05" index="1.46528538642" dispersion="0.14513049217" sockets="board"/>
    <ball id="ball-6" radius="1.05" index="1.46528538642" dispersion="0.14513049217" sockets="board"/>
    <ball id="ball-7" radius="1.05" index="1.46528538642" dispersion="0.14513049217" sockets="board"/>
    <ball id="ball-8" radius="1.05" index="1.46528538642" dispersion="0.14513049217" sockets="board"/>
  </tray>
  <solution>
    <move piece="ball-1" x="6.55" y="14.46"/>
    <move piece="ball-2" x="6.55" y="10.82"/>
    <move piece="ball-3" x="6.55" y="7.18"/>
    <move piece="ball-4" x="6.55" y="3.54"/>
    <move piece="ball-5" x="22.3" y="5.36"/>
    <move piece="ball-6" x="25.45" y="7.18"/>
    <move piece="ball-7" x="25.45" y="10.82"/>
    <move piece="ball-8" x="22.3" y="12.64"/>
  </solution>
</puzzle>
