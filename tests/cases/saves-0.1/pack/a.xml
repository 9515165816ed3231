<puzzle format="1" >
<laser x="2" y="4" color="red"/>
<mirror id="m" x="16" y="4" angle="20" length="3" allow="rotate"/>
<target id="t" x="16" y="14" radius="0.6" needs="red"/>
</puzzle>