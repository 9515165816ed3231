<!-- Total internal reflection makes a mirror of glass. -->
<puzzle format="1" id="about-turn" title="About Turn" intro="Light that meets a face from inside at a low angle cannot get out.">
  <laser x="4" y="11" color="blue"/>
  <wall x="8" y="9" width="16" height="0.8"/>
  <prism id="p" x="24" y="9" angle="140" points="-1.5,-4.5 3,0 -1.5,4.5" index="1.6" allow="rotate"/>
  <target x="4" y="7" radius="0.7" needs="blue"/>
  <solution>
    <rotate piece="p" angle="0"/>
  </solution>
</puzzle>
