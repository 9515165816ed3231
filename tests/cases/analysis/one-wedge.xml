<!-- The large wedge can do it alone, but the search needs millions of rays to find how. -->
<puzzle format="1" id="one-wedge" title="One Wedge" width="32" height="18" requires="small-wedge large-wedge refraction">
  <laser x="2" y="14.8" angle="0" color="red"/>
  <laser x="2" y="14" angle="0" color="green"/>
  <laser x="2" y="13.2" angle="0" color="violet"/>
  <prism id="small-wedge" x="8" y="14" angle="180" points="-1.8,-3 1.8,-3 0,3.7" index="1.7" dispersion="0" allow="move rotate"/>
  <wall x="7.5" y="1.5" width="15" height="3"/>
  <wall x="5" y="4.5" width="10" height="3"/>
  <wall x="2.5" y="7.5" width="5" height="3"/>
  <wall x="24.5" y="16.5" width="15" height="3"/>
  <prism id="large-wedge" x="20" y="7.5" angle="130" points="-2.4,4 0,-5 2.4,4" index="1.7" dispersion="0" allow="move rotate"/>
  <target x="30" y="9.25" radius="0.5" needs="red"/>
  <target x="27.5" y="7.1" radius="0.5" needs="green"/>
  <target x="25" y="4.95" radius="0.5" needs="violet"/>
  <solution>
    <rotate piece="small-wedge" angle="317"/>
    <rotate piece="large-wedge" angle="15"/>
  </solution>
</puzzle>
