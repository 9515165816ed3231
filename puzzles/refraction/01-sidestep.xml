<!-- A slab shifts a beam sideways and leaves its heading alone. -->
<puzzle format="1" id="sidestep" title="Sidestep" intro="Glass bends light on the way in, and again on the way out.">
  <laser x="3" y="8" color="green"/>
  <prism id="slab" x="13" y="8" points="-2.5,-4.5 2.5,-4.5 2.5,4.5 -2.5,4.5" allow="rotate"/>
  <wall x="22" y="4.5" width="1" height="9"/>
  <wall x="22" y="14.1" width="1" height="7.8"/>
  <target x="28" y="9.6" radius="0.7" needs="green"/>
  <solution>
    <rotate piece="slab" angle="44"/>
  </solution>
</puzzle>
