<puzzle format="1" title="Zone" width="14" height="7"
        intro="Dashed floor is a zone. Its pieces go anywhere in it, but cannot leave it.">
  <zone id="yard" x="7.5" y="2.6" width="7" height="4"/>
  <laser x="1.5" y="1.7" color="red"/>
  <mirror id="it" x="5.2" y="3.6" angle="45" length="2" allow="move" zone="yard"/>
  <target x="10" y="5.8" needs="red"/>
  <solution>
    <move piece="it" x="10" y="1.7"/>
  </solution>
</puzzle>
